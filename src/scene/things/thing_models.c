#include "scene/things/thing_models.h"

#define IRON ((Colour){70, 74, 88, 255})
#define SLATE ((Colour){30, 32, 44, 255})
#define CREAM ((Colour){255, 240, 228, 255})
#define BLUSH ((Colour){250, 104, 140, 255})
#define INK ((Colour){44, 24, 44, 255})
#define OWN_COLOUR ((Colour)PLACED)

#define BAR_SPACING 0.105f
#define BADGE_RADIUS 0.135f

enum { MOST_BARS = 31 };

static void add(Parts *parts, SolidPart part) {
    assert(parts->count < COUNT_OF(parts->items));
    parts->items[parts->count++] = part;
}

static SolidPart part_of(SolidShape shape, vec3s middle, vec3s radii, Colour colour,
                         SolidFinish finish) {
    return (SolidPart){shape, middle, radii, colour, .finish = finish};
}

// Draws with bars, on a plane that is upright or flat. On it, y runs down, or toward the viewer.
typedef struct {
    Parts *parts;
    bool lying;
    float height; // of its origin
    float half_width, half_depth;
} Pen;

static void stroke(const Pen *pen, Point from, Point to) {
    const Point middle = point_scale(point_add(from, to), 0.5f);
    const Point along = point_sub(to, from);
    const float half_length = point_length(along) / 2;
    const float angle = -atan2f(along.y, along.x);
    SolidPart bar = part_of(SOLID_BOX, (vec3s){{middle.x, pen->height - middle.y, 0}},
                            (vec3s){{half_length, pen->half_width, pen->half_depth}}, OWN_COLOUR,
                            SOLID_GLOWING);
    bar.tilt.z = angle;
    if (pen->lying) {
        bar.middle = (vec3s){{middle.x, pen->height, middle.y}};
        bar.radii = (vec3s){{half_length, pen->half_depth, pen->half_width}};
        bar.tilt = (vec3s){{0, angle, 0}};
    }
    add(pen->parts, bar);
}

// How far a side runs on past a corner, to close the joint with no spur.
static Point overrun(const Pen *pen, Point side, Point next_side) {
    const float tangent =
        fabsf(tanf(atan2f(point_cross(side, next_side), point_dot(side, next_side)) / 2));
    return point_scale(side, pen->half_width * fminf(tangent, 1 / tangent) / point_length(side));
}

static void stroke_emblem(const Pen *pen, const Emblem *emblem, Point centre, float radius) {
    for (size_t first = 0; first < emblem->corner_count; first++) {
        Point at[4];
        for (size_t i = 0; i < COUNT_OF(at); i++) {
            at[i] = point_along(centre, emblem_corner(emblem, first + i), radius);
        }
        stroke(pen,
               point_add(at[1], overrun(pen, point_sub(at[1], at[2]), point_sub(at[0], at[1]))),
               point_add(at[2], overrun(pen, point_sub(at[2], at[1]), point_sub(at[3], at[2]))));
    }
}

// They are lower than the walls, so that they show only where the doorway does.
void model_gate_posts(Parts *parts, float half_width) {
    parts->count = 0;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float x = half_width * (float)side;
        add(parts, part_of(SOLID_BOX, (vec3s){{x, 0.36f, 0}}, (vec3s){{0.03f, 0.36f, 0.036f}}, IRON,
                           SOLID_METAL));
        add(parts, part_of(SOLID_BOX, (vec3s){{x, 0.05f, 0}}, (vec3s){{0.042f, 0.05f, 0.048f}},
                           IRON, SOLID_METAL));
        add(parts, part_of(SOLID_BOX, (vec3s){{x, 0.73f, 0}}, (vec3s){{0.044f, 0.012f, 0.05f}},
                           IRON, SOLID_METAL));
        add(parts, part_of(SOLID_GEM, (vec3s){{x, 0.795f, 0}}, (vec3s){{0.05f, 0.06f, 0.05f}},
                           OWN_COLOUR, SOLID_GLOWING));
    }
    add(parts, part_of(SOLID_BOX, (vec3s){{0, 0.003f, 0}}, (vec3s){{half_width, 0.003f, 0.03f}},
                       OWN_COLOUR, SOLID_METAL));
}

void model_gate_bars(Parts *parts, float half_width, const Emblem *emblem) {
    const int32_t gaps = (int32_t)clamp_i64(lrintf(2 * half_width / BAR_SPACING), 2, MOST_BARS + 1);
    parts->count = 0;
    for (int32_t bar = 1; bar < gaps; bar++) {
        const float across = 2 * (float)bar / (float)gaps - 1;
        const float top = 0.78f - 0.13f * across * across;
        const float x = across * half_width;
        add(parts, part_of(SOLID_BOX, (vec3s){{x, top / 2, 0}}, (vec3s){{0.009f, top / 2, 0.009f}},
                           OWN_COLOUR, SOLID_METAL));
        add(parts, part_of(SOLID_GEM, (vec3s){{x, top + 0.02f, 0}},
                           (vec3s){{0.024f, 0.045f, 0.024f}}, OWN_COLOUR, SOLID_METAL));
    }
    for (int32_t rail = 0; rail < 2; rail++) {
        add(parts, part_of(SOLID_BOX, (vec3s){{0, rail ? 0.6f : 0.13f, 0}},
                           (vec3s){{half_width, 0.014f, 0.015f}}, IRON, SOLID_METAL));
    }
    const Pen pen = {parts, false, 0.42f, 0.012f, 0.03f};
    SolidPart plate = part_of(SOLID_CYLINDER, (vec3s){{0, pen.height, 0}},
                              (vec3s){{BADGE_RADIUS, 0.02f, BADGE_RADIUS}}, SLATE, SOLID_MATT);
    plate.tilt.x = GLM_PI_2f;
    add(parts, plate);
    plate.shape = SOLID_RING;
    plate.radii = (vec3s){{BADGE_RADIUS + 0.016f, 0.016f, BADGE_RADIUS + 0.016f}};
    plate.colour = OWN_COLOUR;
    plate.finish = SOLID_METAL;
    add(parts, plate);
    stroke_emblem(&pen, emblem, (Point){0, 0}, 0.62f * BADGE_RADIUS);
}

void model_badge(Parts *parts, const Emblem *emblem) {
    parts->count = 0;
    add(parts,
        part_of(SOLID_CYLINDER, (vec3s){{0, 0, 0}}, (vec3s){{1, 0.04f, 1}}, SLATE, SOLID_MATT));
    stroke_emblem(&(Pen){parts, true, 0, 0.13f, 0.08f}, emblem, (Point){0, 0}, 0.68f);
}

void model_key(Parts *parts, const Emblem *emblem, bool lying) {
    const Pen pen = {parts, lying, 0, lying ? 0.05f : 0.034f, 0.03f};
    parts->count = 0;
    stroke_emblem(&pen, emblem, (Point){0, -0.27f}, 0.22f);
    stroke(&pen, (Point){0, -0.1f}, (Point){0, 0.48f});
    stroke(&pen, (Point){-0.055f, 0.05f}, (Point){0.055f, 0.05f});
    stroke(&pen, (Point){0, 0.29f}, (Point){0.12f, 0.29f});
    stroke(&pen, (Point){0, 0.44f}, (Point){0.16f, 0.44f});
}

// A round, soft thing like a rabbit, well below the player's eyes.
void model_pursuer(Parts *parts, Expression expression) {
    const float droop = 1 - expression.ears;
    parts->count = 0;
    add(parts, part_of(SOLID_BALL, (vec3s){{0, 0.17f, 0}}, (vec3s){{0.18f, 0.165f, 0.17f}},
                       OWN_COLOUR, SOLID_GLOWING));
    add(parts, part_of(SOLID_BALL, (vec3s){{0, 0.145f, -0.135f}}, (vec3s){{0.062f, 0.046f, 0.045f}},
                       CREAM, SOLID_GLOWING));
    add(parts, part_of(SOLID_BALL, (vec3s){{0, 0.172f, -0.177f}}, (vec3s){{0.017f, 0.012f, 0.012f}},
                       BLUSH, SOLID_GLOWING));
    add(parts, part_of(SOLID_BALL, (vec3s){{0, 0.1f, 0.17f}}, (vec3s){{0.05f, 0.05f, 0.05f}}, CREAM,
                       SOLID_GLOWING));
    for (int32_t side = -1; side <= 1; side += 2) {
        const float x = (float)side;
        const float lean = 0.2f + 1.1f * droop;
        const vec3s ear_at = {{x * (0.07f + 0.085f * sinf(lean)), 0.295f + 0.085f * cosf(lean), 0}};
        SolidPart ear = part_of(SOLID_BALL, ear_at, (vec3s){{0.046f, 0.105f, 0.026f}}, OWN_COLOUR,
                                SOLID_GLOWING);
        ear.tilt.z = -x * lean;
        add(parts, ear);
        ear.middle.z = -0.014f;
        ear.radii = (vec3s){{0.026f, 0.075f, 0.018f}};
        ear.colour = CREAM;
        add(parts, ear);
        add(parts, part_of(SOLID_BALL, (vec3s){{x * 0.066f, 0.222f, -0.142f}},
                           (vec3s){{0.026f, 0.006f + 0.027f * expression.eyes, 0.018f}}, INK,
                           SOLID_GLOWING));
        if (expression.eyes > 0.5f) {
            add(parts, part_of(SOLID_GEM, (vec3s){{x * 0.066f + 0.007f, 0.235f, -0.158f}},
                               (vec3s){{0.01f, 0.01f, 0.006f}}, CREAM, SOLID_GLOWING));
        }
        add(parts, part_of(SOLID_BALL, (vec3s){{x * 0.108f, 0.165f, -0.12f}},
                           (vec3s){{0.028f, 0.019f, 0.022f}}, BLUSH, SOLID_GLOWING));
        add(parts, part_of(SOLID_BALL, (vec3s){{x * 0.085f, 0.026f, -0.09f}},
                           (vec3s){{0.048f, 0.026f, 0.07f}}, CREAM, SOLID_GLOWING));
    }
    const float thinning = 1 / sqrtf(expression.stretch);
    const vec3s scale = {{thinning, expression.stretch, thinning}};
    for (size_t i = 0; i < parts->count; i++) {
        parts->items[i].middle = glms_vec3_mul(parts->items[i].middle, scale);
        parts->items[i].radii = glms_vec3_mul(parts->items[i].radii, scale);
    }
}
