#include "scene/palette.h"
#include "support.h"

#include <math.h>

typedef struct {
    double rows[3][3];
} Matrix;

// Full colour vision, then protanopia, deuteranopia and tritanopia as Machado, Oliveira and
// Fernandes (2009) model them in linear RGB.
static const Matrix visions[] = {
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}},
};

// In CIELAB, where about 2 can just be noticed.
#define PLAINLY_DIFFERENT 20.0

typedef struct {
    double parts[3];
} Triple;

static Triple transformed(const Matrix *matrix, Triple in) {
    Triple out;
    for (size_t i = 0; i < 3; i++) {
        const double *row = matrix->rows[i];
        out.parts[i] =
            fmin(fmax(row[0] * in.parts[0] + row[1] * in.parts[1] + row[2] * in.parts[2], 0), 1);
    }
    return out;
}

static double linear(uint8_t level) {
    return level > 10 ? pow((level / 255.0 + 0.055) / 1.055, 2.4) : level / 255.0 / 12.92;
}

static Triple seen(Colour colour, const Matrix *vision) {
    static const Matrix to_xyz_of_white = {
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8727}}};
    const Triple light = {{linear(colour.red), linear(colour.green), linear(colour.blue)}};
    Triple xyz = transformed(&to_xyz_of_white, transformed(vision, light));
    double *part = xyz.parts;
    for (size_t i = 0; i < 3; i++) {
        part[i] = part[i] > 0.008856 ? cbrt(part[i]) : 7.787 * part[i] + 16.0 / 116;
    }
    return (Triple){{116 * part[1] - 16, 500 * (part[0] - part[1]), 200 * (part[1] - part[2])}};
}

static double least_difference(Colour first, Colour second) {
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(visions); i++) {
        const Triple a = seen(first, &visions[i]);
        const Triple b = seen(second, &visions[i]);
        least = fmin(least, hypot(a.parts[0] - b.parts[0],
                                  hypot(a.parts[1] - b.parts[1], a.parts[2] - b.parts[2])));
    }
    return least;
}

static void require_all_differ(const Colour *colours, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t other = 0; other < i; other++) {
            const double difference = least_difference(colours[i], colours[other]);
            if (difference < PLAINLY_DIFFERENT) {
                fail_msg("colours %zu and %zu differ by only %.1f", other, i, difference);
            }
        }
    }
}

#define REQUIRE_ALL_DIFFER(...)                                                                    \
    require_all_differ((Colour[]){__VA_ARGS__}, COUNT_OF(((Colour[]){__VA_ARGS__})))

static Colour of_mark(Mark mark) {
    return palette_mark(mark, 0, VALUE_NONE);
}

// At one of `stops` places among its shades.
static Colour of_value(ValueKind values, int32_t stop, int32_t stops) {
    return palette_mark(MARK_VISITED, (uint8_t)((stop * 256 + stops - 1) / stops), values);
}

TEST(the_model_confuses_a_red_with_a_green) {
    REQUIRE(least_difference((Colour){226, 70, 70, 255}, (Colour){60, 170, 70, 255}) < 6);
}

TEST(pins_and_lines_differ_to_every_eye) {
    REQUIRE_ALL_DIFFER(COLOUR_START, COLOUR_GOAL, COLOUR_PLAYER);
    REQUIRE_ALL_DIFFER(COLOUR_ROUTE, COLOUR_FOUND, COLOUR_TRAIL);
    REQUIRE_ALL_DIFFER(COLOUR_UP, COLOUR_DOWN);
}

TEST(marks_differ_from_each_other_and_from_what_is_drawn_over_them) {
    REQUIRE_ALL_DIFFER(of_mark(MARK_FRONTIER), of_mark(MARK_TRIAL), of_mark(MARK_VISITED),
                       of_mark(MARK_ABANDONED), COLOUR_CURRENT, COLOUR_ROUGH);
    REQUIRE_ALL_DIFFER(of_mark(MARK_FRONTIER), of_mark(MARK_VISITED), of_mark(MARK_ABANDONED),
                       COLOUR_FOUND, COLOUR_ROUTE);
    for (int32_t shade = 0; shade < 256; shade++) {
        REQUIRE_ALL_DIFFER(of_value(VALUE_DISTANCE, shade, 256), of_mark(MARK_FRONTIER),
                           COLOUR_FOUND, COLOUR_ROUTE);
    }
}

TEST(bands_of_distance_and_sets_differ_to_every_eye) {
    REQUIRE_ALL_DIFFER(of_value(VALUE_DISTANCE, 0, 256), of_value(VALUE_DISTANCE, 128, 256),
                       of_value(VALUE_DISTANCE, 255, 256));
    Colour sets[6];
    for (int32_t i = 0; i < 6; i++) {
        sets[i] = of_value(VALUE_SET, i, 6);
    }
    require_all_differ(sets, COUNT_OF(sets));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_model_confuses_a_red_with_a_green),
        cmocka_unit_test(pins_and_lines_differ_to_every_eye),
        cmocka_unit_test(marks_differ_from_each_other_and_from_what_is_drawn_over_them),
        cmocka_unit_test(bands_of_distance_and_sets_differ_to_every_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
