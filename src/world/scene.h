// Everything that one frame shows, streamed in and culled, ready for a renderer.
#pragma once

#include "world/maps/map_view.h"
#include "world/maps/sheet.h"
#include "world/walls/draw_list.h"
#include "world/walls/skyline.h"

typedef struct {
    bool keep_hidden; // turns culling off, to check it

    Screen screen;
    Pose pose; // the player's
    Viewpoint viewpoint;
    Camera camera;
    ChunkCache chunks;
    Sight sight;
    DrawList walls;
    Skyline skyline;
    Sheet near_sheet; // for the floor and the minimap
    Sheet map_sheet;  // for the full map, or the review
    MapView review;   // on the solved screen
    MapView map;      // the full map if that is open, else the minimap
} Scene;

// Destroy the scene whether or not this succeeds.
bool scene_create(Scene *scene, int32_t threads, Error *error);
void scene_destroy(Scene *scene);

bool scene_stream(Scene *scene, const Game *game, Error *error);
bool scene_compose(Scene *scene, const Game *game, Screen screen, Error *error);

static inline size_t scene_quad_count(const Scene *scene) {
    return scene->walls.face_count + scene->walls.top_count;
}
