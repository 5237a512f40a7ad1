#include "render/ground.h"

#define UNDER_ROOMS 0.01f // so that their floors hide it

void ground_cut(const Scene *scene, FloorInstance pieces[GROUND_PIECES]) {
    const Camera *camera = &scene->camera;
    const Point eye = camera_ground(camera);
    const bool lattice = !plan_is_meshed(camera->plan);
    const float height = lattice ? 0 : camera_land_height(camera) - UNDER_ROOMS;
    // The far band begins over the walls' tops, and the ground that shows there is further off.
    const float beyond = camera->eye.y / fmaxf(camera->eye.y - WALL_HEIGHT, camera->eye.y / 3);
    const float reach = camera->reach * (scene->horizon.is_shown ? beyond : 1);
    Point cuts[4] = {{-INFINITY, -INFINITY}, eye, eye, {INFINITY, INFINITY}};
    if (lattice) {
        cuts[1] = scene->maze_corners[0];
        cuts[2] = scene->maze_corners[1];
    }
    for (size_t i = 0; i < 4; i++) {
        cuts[i] = (Point){glm_clamp(cuts[i].x, eye.x - reach, eye.x + reach),
                          glm_clamp(cuts[i].y, eye.y - reach, eye.y + reach)};
    }
    for (size_t i = 0; i < GROUND_PIECES; i++) {
        const size_t place = (i + 4) % GROUND_PIECES;
        const Point least = {cuts[place % 3].x, cuts[place / 3].y};
        const Point most = {cuts[place % 3 + 1].x, cuts[place / 3 + 1].y};
        pieces[i] = (FloorInstance){{least, {most.x, least.y}, most, {least.x, most.y}},
                                    .heights = {height, height, height, height}};
    }
}
