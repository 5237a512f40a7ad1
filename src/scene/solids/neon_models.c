// Lit sculptures, and the skyline round a neon maze.
#include "scene/solids/furnishings.h"

// clang-format off
#define GLASS {30, 28, 52, 255}
#define PINK {255, 60, 170, 255}
#define CYAN {60, 200, 255, 255}

static const SolidPart floating_gem[] = {
    {SOLID_CYLINDER, {{0, 0.012f, 0}}, {{0.09f, 0.012f, 0.09f}}, GLASS, .finish = SOLID_METAL},
    {SOLID_RING, {{0, 0.028f, 0}}, {{0.08f, 0.005f, 0.08f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_GEM, {{0, 0.2f, 0}}, {{0.06f, 0.1f, 0.06f}}, PLACED, .finish = SOLID_GLOWING},
};

static const SolidPart gyroscope[] = {
    {SOLID_BOX, {{0, 0.05f, 0}}, {{0.05f, 0.05f, 0.05f}}, GLASS, .finish = SOLID_METAL, .taper = 0.7f},
    {SOLID_RING, {{0, 0.22f, 0}}, {{0.09f, 0.005f, 0.09f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{1, 0, 0.4f}}},
    {SOLID_RING, {{0, 0.22f, 0}}, {{0.07f, 0.005f, 0.07f}}, CYAN, .finish = SOLID_GLOWING, .tilt = {{-0.6f, 0, -0.9f}}},
    {SOLID_BALL, {{0, 0.22f, 0}}, {{0.025f, 0.025f, 0.025f}}, PLACED, .finish = SOLID_GLOWING},
};

static const SolidPart coil[] = {
    {SOLID_CYLINDER, {{0, 0.16f, 0}}, {{0.022f, 0.16f, 0.022f}}, GLASS, .finish = SOLID_METAL},
    {SOLID_RING, {{0, 0.07f, 0}}, {{0.085f, 0.006f, 0.085f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_RING, {{0, 0.14f, 0}}, {{0.07f, 0.006f, 0.07f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_RING, {{0, 0.21f, 0}}, {{0.055f, 0.006f, 0.055f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_RING, {{0, 0.28f, 0}}, {{0.04f, 0.006f, 0.04f}}, PLACED, .finish = SOLID_GLOWING},
};

static const SolidPart cubes[] = {
    {SOLID_BOX, {{0, 0.05f, 0}}, {{0.05f, 0.05f, 0.05f}}, GLASS, .finish = SOLID_METAL},
    {SOLID_BOX, {{0, 0.16f, 0}}, {{0.034f, 0.034f, 0.034f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{0.6f, 0.5f, 0}}},
    {SOLID_BOX, {{0, 0.26f, 0}}, {{0.02f, 0.02f, 0.02f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{0, 0.9f, 0.7f}}},
};

static const SolidPart halo[] = {
    {SOLID_RING, {{0, 0.2f, 0}}, {{0.11f, 0.008f, 0.11f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{1.57f, 0, 0}}},
};

static const SolidPart pointer[] = {
    {SOLID_BOX, {{0, 0.18f, 0}}, {{0.004f, 0.075f, 0.004f}}, PLACED, .finish = SOLID_GLOWING, .taper = -16},
};

static const SolidPart pylon[] = {
    {SOLID_BOX, {{0, 1.1f, 0}}, {{0.2f, 1.1f, 0.2f}}, GLASS, .finish = SOLID_METAL, .taper = 0.75f},
    {SOLID_RING, {{0, 0.6f, 0}}, {{0.36f, 0.018f, 0.36f}}, CYAN, .finish = SOLID_GLOWING},
    {SOLID_RING, {{0, 1.2f, 0}}, {{0.28f, 0.018f, 0.28f}}, CYAN, .finish = SOLID_GLOWING},
    {SOLID_GEM, {{0, 2.5f, 0}}, {{0.13f, 0.24f, 0.13f}}, PINK, .finish = SOLID_GLOWING},
};

static const SolidPart tower_block[] = {
    {SOLID_BOX, {{0, 1.5f, 0}}, {{0.5f, 1.5f, 0.5f}}, GLASS, .finish = SOLID_METAL},
    {SOLID_BOX, {{0, 3, 0}}, {{0.52f, 0.025f, 0.52f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 2.5f, 0}}, {{0.505f, 0.012f, 0.505f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 2.1f, 0}}, {{0.505f, 0.012f, 0.505f}}, PLACED, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 1.2f, 0}}, {{0.02f, 1.2f, 0.51f}}, CYAN, .finish = SOLID_GLOWING},
};

static const SolidPart pyramid[] = {
    {SOLID_BOX, {{0, 0.5f, 0}}, {{0.9f, 0.5f, 0.9f}}, GLASS, .finish = SOLID_METAL, .taper = 0.7f},
    {SOLID_BOX, {{0, 0.02f, 0}}, {{0.93f, 0.02f, 0.93f}}, PINK, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 1.3f, 0}}, {{0.25f, 0.2f, 0.25f}}, PINK, .finish = SOLID_GLOWING, .taper = 1},
};
// clang-format on

const Furnishings neon_furnishings = {
    .in_dead_ends = {MODEL_OF(floating_gem), MODEL_OF(gyroscope), MODEL_OF(coil), MODEL_OF(cubes)},
    .over_junctions = {MODEL_OF(halo), MODEL_OF(pointer)},
    .at_corners = MODEL_OF(pylon),
    .on_land =
        {
            {MODEL_OF(pyramid), 4.5f, 16, 0.06f},
            {MODEL_OF(tower_block), 9, 30, 0.1f},
        },
};
