// What the tests of the renderer share: one context, one renderer, and ways to compare pictures.
#pragma once

#include "playing.h"
#include "render/context.h"
#include "render/offscreen.h"
#include "render/renderer.h"
#include "scene/palette.h"

#include <stdlib.h>

enum { WIDTH = 320, HEIGHT = 200, PIXELS = WIDTH * HEIGHT };

static Offscreen offscreen;
static Renderer *plain;

static inline int open_context(__attribute__((unused)) void **state) {
    REQUIRE(offscreen_create(&offscreen, WIDTH, HEIGHT, &fault));
    plain = renderer_create((RenderOptions){0}, &fault);
    return plain ? 0 : -1;
}

static inline int close_context(__attribute__((unused)) void **state) {
    renderer_destroy(plain);
    offscreen_destroy(&offscreen);
    return 0;
}

static inline void start(OpenMaze maze, LoopOptions options) {
    options.no_hud = options.view.waits_for_distance = true;
    begin_game(maze, options);
    // The renderer outlives each scene here, and must not take a new overlay for the one it has.
    static uint64_t scenes;
    scenes += UINT32_MAX;
    loop.scene.near_overlay.revision = loop.scene.map_overlay.revision = scenes;
    for (MapKind kind = 0; kind < MAP_COUNT; kind++) {
        loop.scene.map_pictures[kind].revision = scenes;
    }
    loop.scene.horizon.levels.serial = loop.scene.horizon.tints.revision = scenes;
    screen = screen_for_picture(WIDTH, HEIGHT);
    advance(NO_KEYS, 0);
}

static inline void act(Action action) {
    dispatch(&loop, (UiCommand){COMMAND_ACTION, .action = action});
}

// The game is not advanced, so that two shots can be compared.
static inline uint8_t *shoot(Renderer *renderer) {
    loop.scene.look = renderer_look(renderer);
    compose();
    REQUIRE(renderer_draw(renderer, &loop.scene, &loop.ui.canvas, &fault));
    uint8_t *pixels = context_read_pixels(WIDTH, HEIGHT, &fault);
    REQUIRE(pixels);
    return pixels;
}

// Frees both.
static inline int32_t count_differences(uint8_t *first, uint8_t *second, int32_t tolerance) {
    int32_t count = 0;
    for (size_t i = 0; i < 4 * (size_t)PIXELS; i += 4) {
        count += abs(first[i] - second[i]) + abs(first[i + 1] - second[i + 1]) +
                     abs(first[i + 2] - second[i + 2]) >
                 tolerance;
    }
    free(first);
    free(second);
    return count;
}

static inline int32_t count_near(Renderer *renderer, Colour colour) {
    uint8_t *pixels = shoot(renderer);
    int32_t count = 0;
    for (size_t i = 0; i < 4 * (size_t)PIXELS; i += 4) {
        count += abs(pixels[i] - colour.red) + abs(pixels[i + 1] - colour.green) +
                     abs(pixels[i + 2] - colour.blue) <
                 75;
    }
    free(pixels);
    return count;
}

static inline void stand(Pose pose) {
    loop.game.run.walker.pose = pose;
    loop.game.run.walker.earlier = pose;
}

static inline void set_look(const char *theme, Quality quality) {
    REQUIRE(renderer_set_look(plain, theme, quality, &fault));
}
