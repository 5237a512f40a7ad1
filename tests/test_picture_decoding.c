// Kinds of BMP and JPEG, and EXIF orientation, in mazes, masks and textures alike.
#include "formats/decoding/pixmap.h"
#include "formats/picture_reading/mask_picture.h"
#include "picture_variants.h"

#include <libdeflate.h>
#include <stb_image_write.h>

typedef struct {
    char bytes[1 << 16];
    size_t size;
} File;

static File file;

static void load(void) {
    FILE *stream = fopen(PATH, "rb");
    REQUIRE(stream);
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    REQUIRE(feof(stream) && fclose(stream) == 0);
}

static void insert(size_t at, const void *bytes, size_t size) {
    REQUIRE(file.size + size <= sizeof file.bytes);
    memmove(&file.bytes[at + size], &file.bytes[at], file.size - at);
    memcpy(&file.bytes[at], bytes, size);
    file.size += size;
    write_bytes(file.bytes, file.size);
}

static void append_number(uint32_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        file.bytes[file.size++] = (char)(i < 4 ? number >> 8 * i : 0);
    }
}

static bool decode(Pixmap *pixmap) {
    Input input;
    REQUIRE(input_open(&input, PATH, &fault));
    const bool ok =
        pixmap_read(&input, (PixmapOptions){1 << 20, 20, .limit_advice = ""}, pixmap, &fault);
    input_close(&input);
    return ok;
}

static void on_jpeg_bytes(void *context, void *bytes, int size) {
    (void)context;
    REQUIRE(file.size + (size_t)size <= sizeof file.bytes);
    memcpy(&file.bytes[file.size], bytes, (size_t)size);
    file.size += (size_t)size;
}

static void save_jpeg(Image image) {
    file.size = 0;
    REQUIRE(
        stbi_write_jpg_to_func(on_jpeg_bytes, NULL, image.width, image.height, 3, image.rgb, 95));
    write_bytes(file.bytes, file.size);
    free(image.rgb);
}

// Requires the picture to read as this maze, and to have the pixels of `upright` when it is read as
// a mask or a texture.
static void require_shows(const Source *source, Image upright) {
    require_reads_as(source, true);
    Mask mask;
    Pixmap pixmap;
    REQUIRE(mask_picture_read(PATH, &mask, &fault) && decode(&pixmap));
    require_cell((Cell){mask.width, mask.height}, upright.width, upright.height);
    require_cell((Cell){pixmap.width, pixmap.height}, upright.width, upright.height);
    for (int64_t i = 0; i < mask.width * mask.height; i++) {
        REQUIRE(bit_get(mask.inside, i) == (upright.rgb[3 * i] < 128));
        for (int64_t channel = 0; channel < 3; channel++) {
            REQUIRE(abs(pixmap.pixels[4 * i + channel] - upright.rgb[3 * i + channel]) < 40);
        }
        REQUIRE(pixmap.pixels[4 * i + 3] == 255);
    }
    mask_destroy(&mask);
    free(pixmap.pixels);
}

static void require_refused_everywhere(const char *words) {
    require_refusal(ERROR_FAILED, words);
    Mask mask;
    REQUIRE_FAULT(mask_picture_read(PATH, &mask, &fault), words);
    Pixmap pixmap;
    REQUIRE_FAULT(decode(&pixmap), words);
}

// As the EXIF standard defines each value: the sides on which the first row and column are seen.
static Image as_stored(Image upright, uint8_t orientation) {
    static const char *const sides[] = {"", "TL", "TR", "BR", "BL", "LT", "RT", "RB", "LB"};
    const char *side = sides[orientation];
    const bool lying = side[0] == 'L' || side[0] == 'R';
    const Image stored =
        blank(lying ? upright.height : upright.width, lying ? upright.width : upright.height, 0);
    for (int64_t y = 0; y < upright.height; y++) {
        for (int64_t x = 0; x < upright.width; x++) {
            const int64_t distance[] = {['T'] = y,
                                        ['B'] = upright.height - 1 - y,
                                        ['L'] = x,
                                        ['R'] = upright.width - 1 - x};
            memcpy(pixel(stored, distance[(uint8_t)side[1]], distance[(uint8_t)side[0]]),
                   pixel(upright, x, y), 3);
        }
    }
    return stored;
}

enum { EXIF_SIZE = 38 };

// Two EXIF entries: the image's width, and then its orientation.
static void write_exif(char exif[EXIF_SIZE], uint8_t orientation, bool big_endian) {
    static const char templates[2][EXIF_SIZE] = {"II*\0\x08\0\0\0\2\0"
                                                 "\0\1\3\0\1\0\0\0\6\0\0\0"
                                                 "\x12\1\3\0\1\0\0\0",
                                                 "MM\0*\0\0\0\x08\0\2"
                                                 "\1\0\0\3\0\0\0\1\0\6\0\0"
                                                 "\1\x12\0\3\0\0\0\1"};
    memcpy(exif, templates[big_endian], EXIF_SIZE);
    exif[30 + big_endian] = (char)orientation;
}

static void tag_jpeg(const char exif[EXIF_SIZE]) {
    insert(2, exif, EXIF_SIZE);
    insert(2,
           "\xff\xe1\0\x2e"
           "Exif\0\0",
           10);
    insert(2,
           "\xff\xe1\0\x09"
           "http://",
           11); // as XMP begins
}

static void tag_png(const char exif[EXIF_SIZE]) {
    enum { AFTER_HEADER = 33 };
    uint8_t chunk[12 + EXIF_SIZE] = {0, 0, 0, EXIF_SIZE, 'e', 'X', 'I', 'f'};
    memcpy(&chunk[8], exif, EXIF_SIZE);
    png_save_uint_32(&chunk[8 + EXIF_SIZE], libdeflate_crc32(0, &chunk[4], 4 + EXIF_SIZE));
    load();
    insert(AFTER_HEADER, chunk, sizeof chunk);
}

TEST(exif_turns_a_jpeg_or_a_png_upright) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 8, 5, 3));
    const Image upright = draw(maze.source, STYLE_BLOCKS, 5);
    for (uint8_t i = 0; i < 16; i++) {
        const uint8_t orientation = (uint8_t)(1 + i / 2);
        char exif[EXIF_SIZE];
        write_exif(exif, orientation, i % 2);
        save_jpeg(as_stored(upright, orientation));
        tag_jpeg(exif);
        require_shows(maze.source, upright);
        save(as_stored(upright, orientation));
        tag_png(exif);
        require_shows(maze.source, upright);
    }
    free(upright.rgb);
    open_maze_close(&maze);
}

TEST(damaged_exif_leaves_the_picture_as_it_is) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 8, 5, 3));
    const Image upright = draw(maze.source, STYLE_BLOCKS, 5);
    char exif[2][EXIF_SIZE];
    write_exif(exif[0], 9, false);
    write_exif(exif[1], 6, false);
    memset(&exif[1][4], 0xff, 4); // where the directory lies
    for (size_t i = 0; i < COUNT_OF(exif); i++) {
        save_jpeg(as_stored(upright, 1));
        tag_jpeg(exif[i]);
        require_shows(maze.source, upright);
    }
    free(upright.rgb);
    open_maze_close(&maze);
}

TEST(a_jpeg_may_be_padded_but_not_cut_short) {
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 8, 5, 3));
    const Image upright = draw(maze.source, STYLE_BLOCKS, 5);
    static const char paddings[][16] = {
        "", "\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff",
        "\0\0\0\0\0\0\0\0\0\0\0\0\xff\0\1\2"};
    for (size_t i = 0; i < COUNT_OF(paddings); i++) {
        save_jpeg(as_stored(upright, 1));
        insert(file.size - 2, paddings[i], sizeof paddings[i]);
        insert(file.size, paddings[i], sizeof paddings[i]);
        require_shows(maze.source, upright);
    }
    save_jpeg(upright);
    for (size_t size = file.size - 1; size > 4; size = size * 7 / 8) {
        write_bytes(file.bytes, size);
        require_refused_everywhere("this JPEG is damaged (it ends early)");
    }
    file.size /= 2;
    insert(file.size, "\xff\xd9", 2);
    require_refused_everywhere("premature end of data");
    open_maze_close(&maze);
}

TEST(a_jpeg_with_an_impossible_table_is_refused) {
    char jpeg[4400] = "\xff\xd8\xff\xc0\0\x0b\x08\0\x08\0\x08\1\1\x11\0\xff\xc4\x10\x03\x13";
    memset(&jpeg[20], 255, 16); // 4,080 codes
    write_bytes(jpeg, sizeof jpeg);
    require_refused_everywhere("Huffman table");
}

// The hash is of the mask as release 0.1.0 read it. libjpeg's pixels give another.
TEST(a_jpeg_mask_near_mid_grey_keeps_its_pixels) {
    const Image image = blank(64, 48, 0);
    for (uint64_t i = 0; i < UINT64_C(64) * 48 * 3; i++) {
        image.rgb[i] = (uint8_t)(112 + i / 3 % 64 / 4 + random_mix(i) % 16);
    }
    save_jpeg(image);
    Mask mask;
    REQUIRE(mask_picture_read(PATH, &mask, &fault));
    uint64_t hash = 0;
    for (size_t row = 0; row < 48; row++) {
        hash = random_mix(hash ^ mask.inside[row]);
    }
    assert_int_equal(hash, UINT64_C(0x45974f980ad443d9));
    mask_destroy(&mask);
}

typedef struct {
    uint32_t info_size, depth;
    uint32_t colours; // in its table, of which the last two are black and white
    uint32_t white;
    bool top_down;
    uint32_t masks[3];
} BmpKind;

static void append_bmp_header(Image image, BmpKind kind) {
    const bool os2 = kind.info_size == 12;
    const uint32_t masks_size = kind.masks[0] && kind.info_size == 40 ? 12 : 0;
    const uint32_t table_at = 14 + kind.info_size + masks_size;
    append_number('B' | 'M' << 8, 10);
    append_number(table_at + kind.colours * (os2 ? 3 : 4), 4);
    append_number(kind.info_size, 4);
    append_number((uint32_t)image.width, os2 ? 2 : 4);
    append_number((uint32_t)(kind.top_down ? -image.height : image.height), os2 ? 2 : 4);
    append_number(1 | kind.depth << 16, 4);
    if (kind.masks[0]) {
        append_number(3, 24);
        for (size_t i = 0; i < 3; i++) {
            append_number(kind.masks[i], 4);
        }
    }
    append_number(0, table_at - file.size);
    for (uint32_t i = 1; i <= kind.colours; i++) {
        append_number(i == kind.colours ? 0xffffff : 0, os2 ? 3 : 4);
    }
}

static void save_bmp(Image image, BmpKind kind) {
    file = (File){0};
    append_bmp_header(image, kind);
    for (int64_t row = 0; row < image.height; row++) {
        const size_t start = file.size;
        for (uint32_t x = 0; x < (uint32_t)image.width; x++) {
            const uint32_t value =
                *pixel(image, x, kind.top_down ? row : image.height - 1 - row) ? kind.white : 0;
            const uint32_t bit = x * kind.depth;
            if (kind.depth < 8) {
                ((uint8_t *)file.bytes)[start + bit / 8] |=
                    (uint8_t)(value << (8 - kind.depth - bit % 8));
            } else {
                append_number(value, kind.depth / 8);
            }
        }
        file.size = start + ((size_t)image.width * kind.depth + 31) / 32 * 4;
    }
    write_bytes(file.bytes, file.size);
}

TEST(every_kind_of_bmp_is_read_and_a_short_one_is_not) {
    static const BmpKind kinds[] = {
        {12, 1, 2, 1, .top_down = false},
        {12, 4, 16, 15, .top_down = false},
        {12, 8, 256, 255, .top_down = false},
        {12, 24, .white = 0xffffff},
        {16, 1, 2, 1, .top_down = false},
        {64, 2, 4, 3, .top_down = false},
        {40, 8, 2, 1, .top_down = true},
        {40, 24, 256, 0xffffff, .top_down = false},
        {124, 24, 3, 0xffffff, .top_down = true},
        {40, 16, .white = 0x7fff},
        {40, 16, .white = 0xffff, .masks = {0xf800, 0x7e0, 0x1f}},
        {40, 32, .white = 0xffffff},
        {56, 32, .white = 0xffffff00, .masks = {0xff000000, 0xff0000, 0xff00}},
        {108, 32, .white = 0x3fffffff, .masks = {0x3ff00000, 0xffc00, 0x3ff}},
    };
    OpenMaze maze = maze_of(recipe_of(GRID_SQUARE, 8, 5, 3));
    const Image image = draw(maze.source, STYLE_BLOCKS, 1);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        save_bmp(image, kinds[i]);
        require_shows(maze.source, image);
        write_bytes(file.bytes, file.size - 4);
        require_refused_everywhere("this BMP is damaged (it ends early)");
    }
    free(image.rgb);
    open_maze_close(&maze);
}

TEST(a_mask_of_an_unsupported_kind_is_named) {
    write_bytes("MM\0*\0\0\0\x08", 8);
    Mask mask;
    REQUIRE_FAULT(mask_picture_read(PATH, &mask, &fault), "this is a TIFF picture");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exif_turns_a_jpeg_or_a_png_upright),
        cmocka_unit_test(damaged_exif_leaves_the_picture_as_it_is),
        cmocka_unit_test(a_jpeg_may_be_padded_but_not_cut_short),
        cmocka_unit_test(a_jpeg_with_an_impossible_table_is_refused),
        cmocka_unit_test(a_jpeg_mask_near_mid_grey_keeps_its_pixels),
        cmocka_unit_test(every_kind_of_bmp_is_read_and_a_short_one_is_not),
        cmocka_unit_test(a_mask_of_an_unsupported_kind_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
