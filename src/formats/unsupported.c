#include "formats/unsupported.h"

#include <string.h>

typedef struct {
    size_t offset;
    const char *magic;
    size_t magic_size;
    const char *text; // must also be somewhere in the first bytes; may be empty
    const char *kind;
    const char *advice;
} Signature;

#define MAGIC(offset, bytes) offset, bytes, sizeof(bytes) - 1

static const char save_picture[] = "save it as a PNG or JPEG";
static const char save_text[] = "save it as plain text in UTF-8";
static const char save_content[] = "save the maze in it as a PNG, or as plain text";
static const char unpack[] = "unpack it, and open what is inside";
static const char save_frame[] = "save one frame as a PNG";

// The first signature that matches is used, so the more specific ones come first.
static const Signature signatures[] = {
    {MAGIC(0, "II*\0"), "", "a TIFF picture", save_picture},
    {MAGIC(0, "MM\0*"), "", "a TIFF picture", save_picture},
    {MAGIC(0, "II+\0"), "", "a TIFF picture", save_picture},
    {MAGIC(0, "MM\0+"), "", "a TIFF picture", save_picture},
    {MAGIC(4, "ftyp"), "avif", "an AVIF picture", save_picture},
    {MAGIC(4, "ftyp"), "mif1", "a HEIC picture", save_picture},
    {MAGIC(4, "ftyphei"), "", "a HEIC picture", save_picture},
    {MAGIC(4, "ftyp"), "", "a video", save_frame},
    {MAGIC(0, "\x1a\x45\xdf\xa3"), "", "a video", save_frame},
    {MAGIC(0, "\xff\x0a"), "", "a JPEG XL picture", save_picture},
    {MAGIC(4, "JXL \r\n"), "", "a JPEG XL picture", save_picture},
    {MAGIC(4, "jP  \r\n"), "", "a JPEG 2000 picture", save_picture},
    {MAGIC(0, "8BPS\0"), "", "a Photoshop picture", save_picture},
    {MAGIC(0, "gimp xcf"), "", "a GIMP picture", save_picture},
    {MAGIC(0, "%PDF-"), "", "a PDF", "save the page as a PNG, or take a screenshot of it"},
    {MAGIC(0, "%!PS"), "", "PostScript", save_picture},
    {MAGIC(0, "PK\3\4"), "[Content_Types].xml", "an Office document", save_content},
    {MAGIC(0, "PK\3\4"), "vnd.oasis.opendocument", "an Office document", save_content},
    {MAGIC(0, "\xd0\xcf\x11\xe0"), "", "an Office document", save_content},
    {MAGIC(0, "PK\3\4"), "", "a ZIP archive", unpack},
    {MAGIC(0, "7z\xbc\xaf"), "", "a 7-Zip archive", unpack},
    {MAGIC(0, "Rar!\x1a"), "", "a RAR archive", unpack},
    {MAGIC(257, "ustar"), "", "a tar archive", unpack},
    {MAGIC(0, "\x1f\x8b"), "", "compressed with gzip", unpack},
    {MAGIC(0, "BZh"), "1AY&SY", "compressed with bzip2", unpack},
    {MAGIC(0, "\3757zXZ"), "", "compressed with xz", unpack},
    {MAGIC(0, "\x28\xb5\x2f\xfd"), "", "compressed with zstd", unpack},
    {MAGIC(0, "{\\rtf"), "", "rich text (RTF)", save_text},
    {MAGIC(0, "\xff\xfe"), "", "UTF-16 text", save_text},
    {MAGIC(0, "\xfe\xff"), "", "UTF-16 text", save_text},
    {MAGIC(0, "<"), "<html", "a web page", save_content},
};

static bool has_at(const Input *input, size_t offset, const char *bytes, size_t size) {
    return offset + size <= input->head_size && memcmp(&input->head[offset], bytes, size) == 0;
}

static bool matches(const Input *input, const Signature *signature) {
    if (!has_at(input, signature->offset, signature->magic, signature->magic_size)) {
        return false;
    }
    for (size_t offset = 0; offset < input->head_size; offset++) {
        if (has_at(input, offset, signature->text, strlen(signature->text))) {
            return true;
        }
    }
    return false;
}

void unsupported_explain(const Input *input, Error *error) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (matches(input, &signatures[i])) {
            FAIL_AGAIN(error, "%s: this is %s, which mazewalk does not read; %s", input->name,
                       signatures[i].kind, signatures[i].advice);
            return;
        }
    }
}
