// Everything that one frame shows of the maze, streamed in and culled. This is all that the
// renderer knows of it: nothing here refers to the game. scene/compose.h fills it in.
#pragma once

#include "canvas/canvas.h"
#include "canvas/screen.h"
#include "scene/daylight.h"
#include "scene/horizon/horizon.h"
#include "scene/labels/label_list.h"
#include "scene/maps/map_picture.h"
#include "scene/rooms/room_cache.h"
#include "scene/things/decal.h"
#include "scene/things/things_view.h"
#include "scene/wall_motion.h"
#include "scene/walls/draw_list.h"
#include "scene/walls/skyline.h"

// Where a route from a file goes wrong.
typedef struct {
    bool is_shown;
    Cell from; // its last legal cell
    Position at;
} ShownFault;

typedef struct {
    bool keep_hidden; // turns culling off, to check it
    Look look;        // set by whoever draws it

    Screen screen;
    const Source *source;
    Pose player;
    bool has_ghost;
    Pose ghost;
    ShownFault fault;
    ThingsView things;
    double seconds; // for what moves by itself

    bool shows_world; // else the full map covers it, and these are stale
    Viewpoint viewpoint;
    Camera camera;
    Daylight daylight;
    Point maze_corners[2]; // the least and the greatest of its floor
    ChunkCache chunks;
    RoomCache room_chunks;
    WallMotion wall_motion;
    Sight sight;
    DrawList storeys[MOST_STOREYS]; // those that show; the first is the camera's
    size_t storey_count;
    DecalList decals[DECAL_KIND_COUNT];
    Skyline skyline;
    Horizon horizon;

    MapView maps[MAP_COUNT];            // each has an empty box unless it is shown
    MapPicture map_pictures[MAP_COUNT]; // for a stored plan
    Overlay near_overlay;               // for the floor and the minimap
    Overlay map_overlay;                // for the full map and the review
    Overlay rival_overlays[RIVAL_MAPS];
    bool shows_original;          // the full map lies on the picture that the maze was read from
    bool shows_walls_on_original; // since they are being drawn, or have been
    bool has_highlight;
    Cell highlight; // on the full map

    Font font;
    LabelList floor_labels[MOST_STOREYS]; // one for each of `storeys`
    LabelList map_labels[MAP_COUNT];
} Scene;

static inline bool scene_has_mirror(const Scene *scene) {
    return scene->look.quality == QUALITY_HIGH && scene->look.theme->mirror > 0 &&
           scene->camera.has_fog;
}

// Which of `storeys` a cell is on. False if that storey is not shown.
static inline bool scene_find_storey(const Scene *scene, Cell cell, size_t *index) {
    for (*index = 0; camera_shows_walls(&scene->camera) && *index < scene->storey_count; ++*index) {
        if (scene->storeys[*index].camera.storey == plan_storey(scene->camera.plan, cell)) {
            return true;
        }
    }
    return false;
}

static inline size_t scene_quad_count(const Scene *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->storey_count; i++) {
        const DrawList *list = &scene->storeys[i];
        count += list->faces.count + list->tops.count + list->floors.count + list->ceilings.count;
    }
    return count;
}

static inline size_t scene_chunk_count(const Scene *scene) {
    return chunk_cache_resident(&scene->chunks) + scene->room_chunks.count;
}

static inline const Overlay *scene_overlay_of_map(const Scene *scene, MapKind kind) {
    if (kind > MAP_FULL) {
        return &scene->rival_overlays[map_lane(kind) - 1];
    }
    return kind == MAP_MINI ? &scene->near_overlay : &scene->map_overlay;
}
