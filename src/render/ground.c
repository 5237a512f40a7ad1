#include "render/ground.h"

#define APRON 0.9f        // how far the floor runs on past the outermost cells
#define UNDER_ROOMS 0.01f // so that their floors hide it

// The least and the greatest corner.
static void lattice_floor(const Scene *scene, Point corners[2]) {
    const Camera *camera = &scene->camera;
    const Geometry *geometry = &geometries[camera->grid];
    const Rect bounds = scene->source->bounds;
    const Point margin = {APRON + geometry->apothem, APRON + geometry->apothem};
    const Point first = {(float)(bounds.x - camera->origin.x) * geometry->pitch.x,
                         (float)(bounds.y - camera->origin.y) * geometry->pitch.y};
    const Point last = {
        (float)(bounds.x + bounds.width - 1 - camera->origin.x) * geometry->pitch.x +
            geometry->odd_row_shift,
        (float)(bounds.y + bounds.height - 1 - camera->origin.y) * geometry->pitch.y};
    corners[0] = point_sub(first, margin);
    corners[1] = point_add(last, margin);
}

void ground_cut(const Scene *scene, FloorInstance pieces[GROUND_PIECES]) {
    const Camera *camera = &scene->camera;
    const Point eye = camera_ground(camera);
    const bool lattice = !plan_is_meshed(camera->plan);
    const float height = lattice ? 0 : -LEVEL_HEIGHT * (float)camera->storey - UNDER_ROOMS;
    // The far band begins over the walls' tops, and the ground that shows there is further off.
    const float beyond = camera->eye.y / fmaxf(camera->eye.y - WALL_HEIGHT, camera->eye.y / 3);
    const float reach = camera->reach * (scene->horizon.is_shown ? beyond : 1);
    Point cuts[4] = {{-INFINITY, -INFINITY}, eye, eye, {INFINITY, INFINITY}};
    if (lattice) {
        lattice_floor(scene, &cuts[1]);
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
