#include "scene/labels/label_list.h"

#include "base/text.h"

#include <string.h>

#define TEXT_INK ((Colour){255, 255, 255, 255})
#define NOTE_INK ((Colour){255, 240, 190, 255})
#define AXIS_INK ((Colour){186, 190, 198, 255})

// As shares of a room's width.
#define TEXT_WIDTH 0.7f
#define LONE_HEIGHT 0.6f
#define UPPER_HEIGHT 0.34f
#define LOWER_HEIGHT 0.47f
#define ARROW_HEIGHT 0.27f

#define LEAST_PIXELS 8.0f    // of the font's height
#define HALF_CAPITAL 0.27f   // from the baseline to the middle of a digit, at a height of 1
#define LETTER_SPACING 0.05f // so that one glyph's outline does not eat into the next

enum { LONGEST_LINE = 5 };

typedef struct {
    LabelList *list;
    const Font *font;
    LabelPlace place;
    Point middle; // of the text, in the room
    float width;  // of the room
} Layout;

static vec3s direction_of(const LabelPlace *place, Point way, float length) {
    return glms_vec3_muladds(place->x_axis, way.x * length,
                             glms_vec3_scale(place->y_axis, way.y * length));
}

static bool add_glyph(const Layout *layout, uint32_t glyph, Point at, Point up, float height,
                      Colour colour) {
    const LabelPlace *place = &layout->place;
    const LabelGlyph added = {glms_vec3_add(place->centre, direction_of(place, at, 1)),
                              direction_of(place, (Point){-up.y, up.x}, height),
                              direction_of(place, up, -height), glyph, colour};
    return LIST_ADD(*layout->list, added);
}

// At a height of 1.
static float advance_of(const Layout *layout, uint32_t glyph) {
    return layout->font->advances[glyph] + LETTER_SPACING;
}

// `rise` and `height` are shares of the room's width. A line too small to read is left out.
static bool add_line(const Layout *layout, const char *text, const char *end, float rise,
                     float height, Colour colour) {
    float length = 0;
    for (const char *next = text; next < end;) {
        length += advance_of(layout, font_glyph(text_take_character(&next, end)));
    }
    height = fminf(height, TEXT_WIDTH / fmaxf(length, 0.1f)) * layout->width;
    const Point up = layout->place.up;
    const Point right = {-up.y, up.x};
    Point pen = point_along(layout->middle, up, rise * layout->width - HALF_CAPITAL * height);
    pen = point_along(pen, right, (LETTER_SPACING - length) * height / 2);
    bool ok = true;
    while (ok && text < end && height * layout->place.pixels_a_unit >= 0.75f * LEAST_PIXELS) {
        const uint32_t glyph = font_glyph(text_take_character(&text, end));
        ok = add_glyph(layout, glyph, pen, up, height, colour);
        pen = point_along(pen, right, advance_of(layout, glyph) * height);
    }
    return ok;
}

// Where a long text breaks into two lines; `end` for a short one.
static const char *line_break(const char *text, const char *end) {
    size_t count = 0;
    for (const char *next = text; next < end; count++) {
        text_take_character(&next, end);
    }
    if (count <= LONGEST_LINE) {
        return end;
    }
    for (size_t i = 0; i < (count + 1) / 2; i++) {
        text_take_character(&text, end);
    }
    return text;
}

static bool add_text(const Layout *layout, const CellLabel *label) {
    const char *text = label->text;
    const char *end = text + strlen(text);
    const float pixels = layout->width * layout->place.pixels_a_unit;
    if (label->note[0] && UPPER_HEIGHT * pixels >= LEAST_PIXELS) {
        return add_line(layout, label->note, label->note + strlen(label->note), 0.19f, UPPER_HEIGHT,
                        NOTE_INK) &&
               add_line(layout, text, end, -0.13f, LOWER_HEIGHT, TEXT_INK);
    }
    const char *second = label->note[0] ? end : line_break(text, end);
    return second == end ? add_line(layout, text, end, 0, LONE_HEIGHT, TEXT_INK)
                         : add_line(layout, text, second, 0.16f, UPPER_HEIGHT, TEXT_INK) &&
                               add_line(layout, second, end, -0.16f, UPPER_HEIGHT, TEXT_INK);
}

static float width_of(const Room *room) {
    float radius = INFINITY;
    for (Direction side = 0; side < room->sides; side++) {
        radius = fminf(radius, point_length(point_from_edge((Point){0, 0}, room_edge(room, side))));
    }
    return (room->sides == 3 ? 2.4f : 2) * radius; // a triangle has room beyond its circle
}

bool label_can_be_read(float cell_pixels) {
    return LONE_HEIGHT * cell_pixels >= LEAST_PIXELS;
}

// The arrow lies in the doorway, which leaves the room to the text.
bool label_list_add(LabelList *list, const Font *font, const CellLabel *label, const Room *room,
                    LabelPlace place) {
    Layout layout = {list, font, place, .width = width_of(room)};
    if (!label_can_be_read(layout.width * place.pixels_a_unit)) {
        return true;
    }
    if (label->arrow < room->sides) {
        const Edge door = room_edge(room, label->arrow);
        if (!add_glyph(&layout, GLYPH_ARROW, edge_point(door, 0.5f), edge_outward(door),
                       ARROW_HEIGHT * layout.width, TEXT_INK)) {
            return false;
        }
    }
    if (place.is_map && room->kind == ROOM_UNDERPASS) {
        layout.middle = point_scale(edge_direction(room_edge(room, room->uphill), 0), 0.36f);
        layout.width /= 2;
    } else if (place.is_map && room->kind == ROOM_BRIDGE) {
        layout.width *= 0.7f;
    }
    return add_text(&layout, label);
}

bool label_list_add_outside(LabelList *list, const Font *font, const char *text, const Room *room,
                            Point outward, LabelPlace place) {
    const float width = width_of(room);
    const Layout layout = {list, font, place, point_scale(outward, 0.82f * width), 0.64f * width};
    return add_line(&layout, text, text + strlen(text), 0, LONE_HEIGHT, AXIS_INK);
}
