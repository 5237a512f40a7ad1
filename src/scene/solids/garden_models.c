// A garden's ornaments, and the trees round it.
#include "scene/solids/furnishings.h"

// clang-format off
#define MARBLE {226, 220, 204, 255}
#define CLAY {196, 112, 72, 255}
#define BARK {104, 80, 58, 255}
#define BOXWOOD {84, 134, 50, 255}
#define OAK {98, 142, 52, 255}
#define FIR {54, 104, 62, 255}
#define BLOSSOM {250, 190, 206, 255}
#define BRASS {226, 176, 72, 255}
#define WATER {120, 186, 226, 255}

static const SolidPart flower_pot[] = {
    {SOLID_CYLINDER, {{0, 0.075f, 0}}, {{0.055f, 0.075f, 0.055f}}, CLAY, .finish = SOLID_STONE, .taper = -0.4f},
    {SOLID_RING, {{0, 0.15f, 0}}, {{0.088f, 0.013f, 0.088f}}, CLAY, .finish = SOLID_STONE},
    {SOLID_BUSH, {{0, 0.2f, 0}}, {{0.075f, 0.055f, 0.075f}}, BOXWOOD, .finish = SOLID_MATT},
    {SOLID_BUSH, {{0, 0.245f, 0}}, {{0.062f, 0.045f, 0.062f}}, PLACED, .finish = SOLID_MATT},
};

static const SolidPart bird_bath[] = {
    {SOLID_CYLINDER, {{0, 0.015f, 0}}, {{0.065f, 0.015f, 0.065f}}, MARBLE, .finish = SOLID_STONE, .taper = 0.2f},
    {SOLID_CYLINDER, {{0, 0.13f, 0}}, {{0.03f, 0.11f, 0.03f}}, MARBLE, .finish = SOLID_STONE, .taper = 0.45f},
    {SOLID_CYLINDER, {{0, 0.255f, 0}}, {{0.035f, 0.022f, 0.035f}}, MARBLE, .finish = SOLID_STONE, .taper = -1.6f},
    {SOLID_RING, {{0, 0.278f, 0}}, {{0.1f, 0.011f, 0.1f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_CYLINDER, {{0, 0.277f, 0}}, {{0.085f, 0.003f, 0.085f}}, WATER, .finish = SOLID_METAL},
    {SOLID_BALL, {{0.075f, 0.305f, 0}}, {{0.014f, 0.016f, 0.024f}}, PLACED, .finish = SOLID_MATT},
    {SOLID_BALL, {{0.075f, 0.324f, -0.016f}}, {{0.011f, 0.011f, 0.011f}}, PLACED, .finish = SOLID_MATT},
};

static const SolidPart sundial[] = {
    {SOLID_BOX, {{0, 0.02f, 0}}, {{0.07f, 0.02f, 0.07f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_BOX, {{0, 0.125f, 0}}, {{0.045f, 0.09f, 0.045f}}, MARBLE, .finish = SOLID_STONE, .taper = 0.2f},
    {SOLID_BOX, {{0, 0.222f, 0}}, {{0.058f, 0.01f, 0.058f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_RING, {{0, 0.305f, 0}}, {{0.075f, 0.006f, 0.075f}}, BRASS, .finish = SOLID_METAL, .tilt = {{1.57f, 0, 0}}},
    {SOLID_RING, {{0, 0.305f, 0}}, {{0.075f, 0.006f, 0.075f}}, BRASS, .finish = SOLID_METAL, .tilt = {{0.5f, 0, 0.5f}}},
    {SOLID_BALL, {{0, 0.305f, 0}}, {{0.024f, 0.024f, 0.024f}}, PLACED, .finish = SOLID_METAL},
};

static const SolidPart bench[] = {
    {SOLID_BOX, {{0, 0.115f, 0}}, {{0.2f, 0.009f, 0.058f}}, PLACED, .finish = SOLID_WOOD},
    {SOLID_BOX, {{0, 0.175f, 0.062f}}, {{0.2f, 0.016f, 0.006f}}, PLACED, .finish = SOLID_WOOD},
    {SOLID_BOX, {{0, 0.22f, 0.066f}}, {{0.2f, 0.016f, 0.006f}}, PLACED, .finish = SOLID_WOOD},
    {SOLID_BOX, {{-0.16f, 0.053f, 0}}, {{0.016f, 0.053f, 0.05f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_BOX, {{0.16f, 0.053f, 0}}, {{0.016f, 0.053f, 0.05f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_BOX, {{-0.16f, 0.17f, 0.074f}}, {{0.01f, 0.07f, 0.006f}}, BARK, .finish = SOLID_WOOD},
    {SOLID_BOX, {{0.16f, 0.17f, 0.074f}}, {{0.01f, 0.07f, 0.006f}}, BARK, .finish = SOLID_WOOD},
};

static const SolidPart clipped_ball[] = {
    {SOLID_CYLINDER, {{0, 0.06f, 0}}, {{0.012f, 0.06f, 0.012f}}, BARK, .finish = SOLID_WOOD},
    {SOLID_BUSH, {{0, 0.2f, 0}}, {{0.095f, 0.095f, 0.095f}}, BOXWOOD, .finish = SOLID_MATT},
};

static const SolidPart bird_house[] = {
    {SOLID_CYLINDER, {{0, 0.07f, 0}}, {{0.009f, 0.07f, 0.009f}}, BARK, .finish = SOLID_WOOD},
    {SOLID_BOX, {{0, 0.185f, 0}}, {{0.045f, 0.045f, 0.045f}}, MARBLE, .finish = SOLID_WOOD},
    {SOLID_BOX, {{0, 0.265f, 0}}, {{0.07f, 0.04f, 0.07f}}, PLACED, .finish = SOLID_WOOD, .taper = 1},
    {SOLID_CYLINDER, {{0, 0.19f, 0}}, {{0.016f, 0.047f, 0.016f}}, BARK, .finish = SOLID_MATT, .tilt = {{1.57f, 0, 0}}},
};

static const SolidPart cypress[] = {
    {SOLID_CYLINDER, {{0, 0.08f, 0}}, {{0.03f, 0.08f, 0.03f}}, BARK, .finish = SOLID_WOOD},
    {SOLID_BUSH, {{0, 0.42f, 0}}, {{0.27f, 0.33f, 0.27f}}, BOXWOOD, .finish = SOLID_MATT, .taper = 0.35f},
    {SOLID_BUSH, {{0, 0.85f, 0}}, {{0.19f, 0.36f, 0.19f}}, BOXWOOD, .finish = SOLID_MATT, .taper = 0.6f},
};

static const SolidPart broadleaf[] = {
    {SOLID_CYLINDER, {{0, 0.6f, 0}}, {{0.12f, 0.6f, 0.12f}}, BARK, .finish = SOLID_WOOD, .taper = 0.45f},
    {SOLID_BUSH, {{0, 1.85f, 0}}, {{0.8f, 0.68f, 0.8f}}, OAK, .finish = SOLID_MATT},
    {SOLID_BUSH, {{0.55f, 1.35f, 0.2f}}, {{0.62f, 0.5f, 0.62f}}, OAK, .finish = SOLID_MATT},
    {SOLID_BUSH, {{-0.45f, 1.3f, -0.35f}}, {{0.66f, 0.52f, 0.66f}}, OAK, .finish = SOLID_MATT},
    {SOLID_BUSH, {{-0.2f, 1.4f, 0.55f}}, {{0.5f, 0.42f, 0.5f}}, OAK, .finish = SOLID_MATT},
};

static const SolidPart cherry[] = {
    {SOLID_CYLINDER, {{0, 0.45f, 0}}, {{0.08f, 0.45f, 0.08f}}, BARK, .finish = SOLID_WOOD, .taper = 0.4f},
    {SOLID_BUSH, {{0, 1.3f, 0}}, {{0.62f, 0.45f, 0.62f}}, BLOSSOM, .finish = SOLID_MATT},
    {SOLID_BUSH, {{0.45f, 1, 0.15f}}, {{0.46f, 0.33f, 0.46f}}, BLOSSOM, .finish = SOLID_MATT},
    {SOLID_BUSH, {{-0.4f, 1.02f, -0.2f}}, {{0.5f, 0.35f, 0.5f}}, BLOSSOM, .finish = SOLID_MATT},
};

static const SolidPart fir[] = {
    {SOLID_CYLINDER, {{0, 0.25f, 0}}, {{0.09f, 0.25f, 0.09f}}, BARK, .finish = SOLID_WOOD},
    {SOLID_BUSH, {{0, 0.95f, 0}}, {{0.85f, 0.6f, 0.85f}}, FIR, .finish = SOLID_MATT, .taper = 0.55f},
    {SOLID_BUSH, {{0, 1.7f, 0}}, {{0.6f, 0.6f, 0.6f}}, FIR, .finish = SOLID_MATT, .taper = 0.6f},
    {SOLID_BUSH, {{0, 2.4f, 0}}, {{0.36f, 0.55f, 0.36f}}, FIR, .finish = SOLID_MATT, .taper = 0.8f},
};

static const SolidPart shrub[] = {
    {SOLID_BUSH, {{0, 0.2f, 0}}, {{0.4f, 0.3f, 0.4f}}, BOXWOOD, .finish = SOLID_MATT},
};

static const SolidPart urn[] = {
    {SOLID_BOX, {{0, 0.18f, 0}}, {{0.2f, 0.18f, 0.2f}}, MARBLE, .finish = SOLID_STONE, .taper = 0.1f},
    {SOLID_BOX, {{0, 0.38f, 0}}, {{0.23f, 0.025f, 0.23f}}, MARBLE, .finish = SOLID_STONE},
    {SOLID_CYLINDER, {{0, 0.5f, 0}}, {{0.08f, 0.1f, 0.08f}}, MARBLE, .finish = SOLID_STONE, .taper = -1.3f},
    {SOLID_BUSH, {{0, 0.66f, 0}}, {{0.2f, 0.14f, 0.2f}}, BLOSSOM, .finish = SOLID_MATT},
};
// clang-format on

const Furnishings garden_furnishings = {
    .in_dead_ends = {MODEL_OF(flower_pot), MODEL_OF(bird_bath), MODEL_OF(sundial), MODEL_OF(bench)},
    .over_junctions = {MODEL_OF(clipped_ball), MODEL_OF(bird_house)},
    .at_corners = MODEL_OF(urn),
    .on_land =
        {
            {MODEL_OF(cypress), 2.3f, 2.3f, 1},
            {MODEL_OF(broadleaf), 6, 30, 0.22f},
            {MODEL_OF(cherry), 5.5f, 12, 0.09f},
            {MODEL_OF(fir), 9, 30, 0.14f},
            {MODEL_OF(shrub), 5, 14, 0.2f},
        },
};
