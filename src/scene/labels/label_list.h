// Labels laid out as glyphs on a plane, which is a map or a floor.
#pragma once

#include "canvas/font.h"
#include "scene/labels/cell_label.h"
#include "scene/walls/draw_list.h"

enum { GLYPH_ARROW = FONT_CHARACTERS }; // it points up

typedef struct {
    vec3s pen;          // on the baseline; an arrow's middle
    vec3s across, down; // each as long as the font is high
    uint32_t glyph;     // a font_glyph(), or GLYPH_ARROW
    Colour colour;
} LabelGlyph;

typedef LIST_OF(LabelGlyph) LabelList;

// Where a room is drawn.
typedef struct {
    vec3s centre;
    vec3s x_axis, y_axis; // what one unit of the room becomes
    Point up;             // in the room: the way that text stands
    float pixels_a_unit;  // on the screen, which decides how much can be read
    bool is_map;          // where a bridge hides the middle of the room below it
} LabelPlace;

// From 0 to 1. As the eye rises, labels leave the floor, so that the walls hide less of them.
static inline float labels_share_raised(const Camera *camera) {
    return glm_smoothstep(5, 10, camera->eye.y);
}

// Whether a cell of this width, in pixels, is large enough for any label.
bool label_can_be_read(float cell_pixels);

// `room` is measured from its own centre. False means out of memory.
bool label_list_add(LabelList *list, const Font *font, const CellLabel *label, const Room *room,
                    LabelPlace place);
// A small text just outside a room, in the direction of the unit vector `outward`.
bool label_list_add_outside(LabelList *list, const Font *font, const char *text, const Room *room,
                            Point outward, LabelPlace place);
