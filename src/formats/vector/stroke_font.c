#include "formats/vector/stroke_font.h"

#include <ctype.h>
#include <string.h>

enum { WIDTH = 6, HEIGHT = 8, ADVANCE = 8 };

// A point is two digits, x and y. A space lifts the pen. Each ) before a point bends the line to it
// clockwise by an eighth of a turn, and each ( anticlockwise.
static const char *const glyphs[128] = {
    ['0'] = "12))))5256))))1612",
    ['1'] = "223038",
    ['2'] = "12)))))441858",
    ['3'] = "11))))3424 34)))))17",
    ['4'] = "48400666",
    ['5'] = "501013)))))17",
    ['6'] = "40(16((((56((((16",
    ['7'] = "105028",
    ['8'] = "34))))30))))34((((38((((34",
    ['9'] = "28(52((((12((((52",
    ['A'] = "083068 1656",
    ['B'] = "181030))))3414 34))))3818",
    ['C'] = "61(((14 14(((67",
    ['D'] = "181020))))2818",
    ['E'] = "60101868 1454",
    ['F'] = "601018 1454",
    ['G'] = "61(((14 14(((676545",
    ['H'] = "0008 6068 0464",
    ['I'] = "3038",
    ['J'] = "5056))))16",
    ['K'] = "1018 6015 3368",
    ['L'] = "101868",
    ['M'] = "0800356068",
    ['N'] = "08006860",
    ['O'] = "03))))6365))))0503",
    ['P'] = "181030))))3515",
    ['Q'] = "03))))6365))))0503 4668",
    ['R'] = "181030))))3414 3458",
    ['S'] = "51(((((34)))))17",
    ['T'] = "0060 3038",
    ['U'] = "0005((((6560",
    ['V'] = "003860",
    ['W'] = "0018335860",
    ['X'] = "0068 6008",
    ['Y'] = "003460 3438",
    ['Z'] = "00600868",
};

// An arc comes in two halves, since one of half a turn or more is ill defined by its radius.
static void visit_stroke(Segment stroke, SegmentVisitor visitor) {
    if (stroke.bend != 0) {
        const Vec2d middle = segment_point(stroke, 0.5);
        visitor.visit(visitor.context, (Segment){stroke.from, middle, stroke.bend / 2});
        stroke = (Segment){middle, stroke.to, stroke.bend / 2};
    }
    visitor.visit(visitor.context, stroke);
}

static void write_glyph(const char *glyph, Vec2d corner, double unit, SegmentVisitor visitor) {
    Segment stroke = {.bend = 0};
    for (bool pen_down = false; *glyph; glyph++) {
        if (!isdigit((uint8_t)*glyph)) {
            pen_down &= *glyph != ' ';
            stroke.bend += ((*glyph == ')') - (*glyph == '(')) * FULL_TURN / 8;
            continue;
        }
        stroke.to = vec2d_add_scaled(corner, (Vec2d){glyph[0] - '0', glyph[1] - '0'}, unit);
        if (pen_down) {
            visit_stroke(stroke, visitor);
        }
        stroke = (Segment){.from = stroke.to};
        pen_down = true;
        glyph++;
    }
}

void stroke_font_write(const char *text, Vec2d centre, double height, SegmentVisitor visitor) {
    const double unit = height / HEIGHT;
    const double width = (double)strlen(text) * ADVANCE - (ADVANCE - WIDTH);
    Vec2d corner = vec2d_add_scaled(centre, (Vec2d){width, HEIGHT}, -unit / 2);
    for (; *text; text++) {
        const char *glyph = (uint8_t)*text < COUNT_OF(glyphs) ? glyphs[(uint8_t)*text] : NULL;
        write_glyph(glyph ? glyph : "", corner, unit, visitor);
        corner.x += ADVANCE * unit;
    }
}
