// What both qualities need to draw the solid world: its pictures, buffers and light maps.
#pragma once

#include "render/light_map.h"
#include "render/surfaces.h"

enum { LIGHT_MAPS = 4 }; // taken in turn by the storeys, since stairs can show a few at once

typedef struct {
    Surfaces surfaces;
    Instances faces, tops, floors, marks, solids, decals, single;
    LightMap light_maps[LIGHT_MAPS];
    Target target; // unused while `low` draws straight into the window
} WorldRenderer;

// One frame.
typedef struct {
    WorldRenderer *world;
    Programs *programs;
    const Scene *scene;
    OverlayTextures *overlay;
    TargetFormat format; // with a width of 0 for the window
} WorldPass;

// With no surfaces yet.
WorldRenderer world_create(void);
void world_destroy(WorldRenderer *world);

// From a point to a pattern that repeats every few hundred cells.
vec4s world_land_frame(const Camera *camera);

// Both give the programs a storey's camera and light map. The first brings that up to date, and
// world_draw_in_target() must follow it.
void world_light_storey(const WorldPass *pass, const DrawList *storey);
void world_turn_to_storey(const WorldPass *pass, const DrawList *storey);
void world_draw_in_target(const WorldPass *pass);

// These put a program in use with a surface's picture.
GLuint world_use_level(const WorldPass *pass, ProgramName name, Surface surface);
GLuint world_use_upright(const WorldPass *pass, ProgramName name, Surface surface);
GLuint world_use_floor(const WorldPass *pass, ProgramName name);
GLuint world_use_sky(const WorldPass *pass, ProgramName name);

// With `program`, which is in use.
void world_draw_solids(const WorldPass *pass, GLuint program, const Solids *solids);

// The ribbons and dots of every storey.
void world_draw_marks(const WorldPass *pass);

// Over the walls and floors. It leaves the programs with no camera.
void world_draw_decals(const WorldPass *pass);
