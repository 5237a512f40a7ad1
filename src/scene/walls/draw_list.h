// The quads of one storey in one frame, as instances measured from its camera's origin.
#pragma once

#include "canvas/colour.h"
#include "maze/corner.h"
#include "scene/solids/solid.h"
#include "scene/theme.h"
#include "scene/walls/ornament.h"
#include "scene/walls/sight.h"
#include "scene/walls/wall_rise.h"

// The wall's picture is this many units long before it repeats.
enum { WALL_PATTERN_LENGTH = 4 };

#define SHADOW_REACH 1.0f // how far from its wall a shadow gets in `low`

// shaders/face.glsl reads these.
typedef struct {
    Point from, to;
    float pattern;            // how far along the wall's picture `from` is; an ornament's variety
    float from_turn, to_turn; // radians: positive at an inside corner, and 0 where it runs on
    float distance;           // to sort by
    float from_height, to_height;
    float base;   // the height of its foot
    float bend;   // radians that the arc turns, of which it is a piece
    float roofed; // 1 under a ceiling or a bridge, and else 0
} FaceInstance;

// A fixed number of the leaves or stones that stand out of a face; see scene/walls/relief.h.
typedef struct {
    FaceInstance face;
    float unused[3];
    float number;
} PatchInstance;

typedef struct {
    Point outline[4];
    float heights[4];
} TopInstance;

// Floats, as everything in an instance is.
#define FINISH_PLAIN 0.0f
#define FINISH_MUD 1.0f
#define FINISH_RISER 2.0f

// The next three are for stored plans only. shaders/floor.vert reads this one.
typedef struct {
    Point outline[4];
    float heights[4];
    vec4s tint;
    Point lamp; // on the ceiling
    float roofed;
    float finish;
} FloorInstance;

// A piece of a ribbon, or a dot. Its first two corners are on the left. shaders/mark.vert reads it.
typedef struct {
    Point outline[4];
    float heights[4];
    vec4s colour;    // and the distance of its sides from the mark's middle line
    float along[2];  // at each end, how far along the ribbon it is
    float beyond[2]; // and how far past the ribbon's end
} MarkInstance;

// The part of one room that a torch's light reaches. shaders/room_torchlight.vert reads these.
typedef struct {
    Point outline[4];
    Point from, to;    // of the wall that holds the torch
    Point left, right; // from the flame; both are 0 in the torch's own room
    float variety, wall_height;
} LightInstance;

typedef LIST_OF(FaceInstance) FaceList;
typedef LIST_OF(TopInstance) TopList;
typedef LIST_OF(FloorInstance) FloorList;
typedef LIST_OF(MarkInstance) MarkList;

typedef struct {
    Camera camera;  // with heights measured from this storey's floor
    FaceList spans; // the faces in view, each as long as it runs straight
    FaceList faces; // the same in lengths of about a unit, which is what is drawn
    TopList tops;
    FaceList casters;            // every face whose shade may show, seen or not
    FaceList torches, landmarks; // the sides of rooms that have one
    bool sighted;                // all of these were picked by a Sight
    Solids solids;

    // These are for `high` only.
    LIST_OF(PatchInstance) patches;
    TopList overhangs; // the decks of bridges and ramps, for their shadows
    bool is_indoors;

    // These are empty for a lattice, whose one flat floor does the rest in its shaders.
    FaceList masonry; // parapets and the edges of floors, which have the floor's picture
    TopList copings;  // their tops
    FloorList floors, ceilings;
    MarkList ribbons, dots;
    LIST_OF(LightInstance) lights;
    LIST_OF(Point) stairs;
} DrawList;

typedef struct {
    const Camera *camera;
    const Sight *sight; // NULL from above the walls
    bool keep_hidden;   // leave out only what the fog hides, to check the rest of the culling
    WallRise rise;
    Look look;
    float shadow_reach; // a whole number
} Culling;

// How far from a wall its shadow or its torch can matter.
static inline float culling_light_reach(const Culling *culling) {
    return fmaxf(culling->shadow_reach, TORCH_REACH);
}

// How far leaves and stones can stand out of a wall.
static inline float culling_margin(const Culling *culling) {
    return culling->look.quality == QUALITY_HIGH ? 0.25f : WALL_THICKNESS / 2;
}

static inline FaceInstance face_between(const Camera *camera, Point from, Point to) {
    return (FaceInstance){
        from, to, .distance = point_length(point_from_segment(camera_ground(camera), from, to))};
}

static inline bool face_turns_to_eye(const Camera *camera, const FaceInstance *face) {
    return point_cross(point_sub(face->to, face->from),
                       point_sub(camera_ground(camera), face->from)) > 0;
}

// Whether the eye is on the right side of a face to see it, or to see what stands out of it.
bool culling_faces_eye(const Culling *culling, const FaceInstance *face);

// How high a wall of height `full` has risen at a point. Until it begins, that is below the floor.
float culling_risen_height(const Culling *culling, Point point, float full);

// Between these two, a builder adds spans and the rest. Faces then come nearest first, so that
// hidden pixels are never shaded.
void draw_list_begin(DrawList *list, Culling culling);
bool draw_list_finish(DrawList *list, Error *error);

// Unless it has yet to rise. False means out of memory.
bool draw_list_add_top(DrawList *list, TopInstance top);

// Adds one wall, with `share` of it gone into the floor.
bool draw_list_add_sinking(DrawList *list, RoomSide wall, float share, Error *error);

// The same for a block that fills a cell of a lattice.
bool draw_list_add_sinking_block(DrawList *list, Cell cell, float share, Error *error);

void draw_list_destroy(DrawList *list);
