// What lies about a castle's passages, and what stands beyond its moat.
#include "scene/solids/furnishings.h"

// clang-format off
#define GRANITE {140, 140, 146, 255}
#define TIMBER {146, 102, 62, 255}
#define IRON {66, 62, 62, 255}
#define GOLD {255, 200, 80, 255}
#define EMBERS {255, 150, 50, 255}
#define PINE {70, 112, 84, 255}
#define ROOF {84, 92, 128, 255}

static const SolidPart barrel[] = {
    {SOLID_CYLINDER, {{0, 0.06f, 0}}, {{0.07f, 0.06f, 0.07f}}, TIMBER, .finish = SOLID_WOOD, .taper = -0.2f},
    {SOLID_CYLINDER, {{0, 0.18f, 0}}, {{0.084f, 0.06f, 0.084f}}, TIMBER, .finish = SOLID_WOOD, .taper = 0.17f},
    {SOLID_RING, {{0, 0.05f, 0}}, {{0.083f, 0.007f, 0.083f}}, IRON, .finish = SOLID_METAL},
    {SOLID_RING, {{0, 0.19f, 0}}, {{0.083f, 0.007f, 0.083f}}, IRON, .finish = SOLID_METAL},
    {SOLID_CYLINDER, {{0.02f, 0.262f, 0}}, {{0.01f, 0.022f, 0.01f}}, PLACED, .finish = SOLID_MATT},
    {SOLID_GEM, {{0.02f, 0.3f, 0}}, {{0.007f, 0.014f, 0.007f}}, EMBERS, .finish = SOLID_GLOWING},
};

static const SolidPart chest[] = {
    {SOLID_BOX, {{0, 0.05f, 0}}, {{0.12f, 0.05f, 0.07f}}, TIMBER, .finish = SOLID_WOOD},
    {SOLID_CYLINDER, {{0, 0.1f, 0}}, {{0.069f, 0.12f, 0.069f}}, PLACED, .finish = SOLID_WOOD, .tilt = {{0, 0, 1.57f}}},
    {SOLID_RING, {{-0.08f, 0.1f, 0}}, {{0.077f, 0.007f, 0.077f}}, GOLD, .finish = SOLID_METAL, .tilt = {{0, 0, 1.57f}}},
    {SOLID_RING, {{0.08f, 0.1f, 0}}, {{0.077f, 0.007f, 0.077f}}, GOLD, .finish = SOLID_METAL, .tilt = {{0, 0, 1.57f}}},
    {SOLID_BOX, {{0, 0.09f, -0.072f}}, {{0.016f, 0.02f, 0.005f}}, GOLD, .finish = SOLID_METAL},
};

static const SolidPart crystals[] = {
    {SOLID_BALL, {{0, 0, 0}}, {{0.11f, 0.04f, 0.08f}}, GRANITE, .finish = SOLID_STONE},
    {SOLID_GEM, {{0, 0.11f, 0}}, {{0.04f, 0.17f, 0.04f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{0, 0.4f, 0.1f}}},
    {SOLID_GEM, {{0.06f, 0.06f, -0.01f}}, {{0.03f, 0.11f, 0.03f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{-0.2f, 0, -0.55f}}},
    {SOLID_GEM, {{-0.055f, 0.05f, -0.02f}}, {{0.026f, 0.09f, 0.026f}}, PLACED, .finish = SOLID_GLOWING, .tilt = {{-0.3f, 0, 0.6f}}},
};

static const SolidPart crates[] = {
    {SOLID_BOX, {{-0.05f, 0.075f, 0}}, {{0.075f, 0.075f, 0.075f}}, TIMBER, .finish = SOLID_WOOD, .tilt = {{0, 0.15f, 0}}},
    {SOLID_BOX, {{-0.04f, 0.2f, 0}}, {{0.05f, 0.05f, 0.05f}}, TIMBER, .finish = SOLID_WOOD, .tilt = {{0, -0.4f, 0}}},
    {SOLID_BALL, {{0.11f, 0.05f, -0.01f}}, {{0.055f, 0.06f, 0.055f}}, PLACED, .finish = SOLID_STONE, .taper = 0.3f},
    {SOLID_CYLINDER, {{0.11f, 0.12f, -0.01f}}, {{0.018f, 0.02f, 0.018f}}, PLACED, .finish = SOLID_STONE, .taper = -0.6f},
};

static const SolidPart pennant[] = {
    {SOLID_CYLINDER, {{0, 0.2f, 0}}, {{0.006f, 0.2f, 0.006f}}, IRON, .finish = SOLID_METAL},
    {SOLID_BOX, {{0.1f, 0.33f, 0}}, {{0.055f, 0.1f, 0.002f}}, PLACED, .finish = SOLID_MATT, .taper = 1, .tilt = {{0, 0, -1.57f}}},
    {SOLID_BALL, {{0, 0.405f, 0}}, {{0.013f, 0.013f, 0.013f}}, GOLD, .finish = SOLID_METAL},
};

static const SolidPart lantern[] = {
    {SOLID_BOX, {{0, 0.04f, 0}}, {{0.06f, 0.04f, 0.06f}}, GRANITE, .finish = SOLID_STONE, .taper = 0.25f},
    {SOLID_BOX, {{0, 0.125f, 0}}, {{0.03f, 0.045f, 0.03f}}, PLACED, .finish = SOLID_GLOWING, .taper = -0.25f},
    {SOLID_BOX, {{0, 0.2f, 0}}, {{0.062f, 0.032f, 0.062f}}, IRON, .finish = SOLID_METAL, .taper = 1},
};

static const SolidPart tower[] = {
    {SOLID_CYLINDER, {{0, 0.15f, 0}}, {{0.6f, 0.15f, 0.6f}}, GRANITE, .finish = SOLID_STONE, .taper = 0.15f},
    {SOLID_CYLINDER, {{0, 0.95f, 0}}, {{0.5f, 0.95f, 0.5f}}, GRANITE, .finish = SOLID_STONE, .taper = 0.08f},
    {SOLID_CYLINDER, {{0, 1.88f, 0}}, {{0.47f, 0.11f, 0.47f}}, GRANITE, .finish = SOLID_STONE, .taper = -0.22f},
    {SOLID_CYLINDER, {{0, 2.4f, 0}}, {{0.42f, 0.42f, 0.42f}}, ROOF, .finish = SOLID_STONE, .taper = 1},
    {SOLID_BOX, {{0, 1.45f, 0}}, {{0.035f, 0.09f, 0.475f}}, EMBERS, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 1.3f, 0}}, {{0.48f, 0.09f, 0.035f}}, EMBERS, .finish = SOLID_GLOWING},
    {SOLID_BOX, {{0, 2.07f, 0.5f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 0, 0}}},
    {SOLID_BOX, {{0.35f, 2.07f, 0.35f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 0.79f, 0}}},
    {SOLID_BOX, {{0.5f, 2.07f, 0}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 1.57f, 0}}},
    {SOLID_BOX, {{0.35f, 2.07f, -0.35f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 2.36f, 0}}},
    {SOLID_BOX, {{0, 2.07f, -0.5f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 3.14f, 0}}},
    {SOLID_BOX, {{-0.35f, 2.07f, -0.35f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 3.93f, 0}}},
    {SOLID_BOX, {{-0.5f, 2.07f, 0}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 4.71f, 0}}},
    {SOLID_BOX, {{-0.35f, 2.07f, 0.35f}}, {{0.11f, 0.09f, 0.05f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0, 5.5f, 0}}},
};

static const SolidPart brazier[] = {
    {SOLID_CYLINDER, {{0, 0.17f, 0}}, {{0.09f, 0.17f, 0.09f}}, GRANITE, .finish = SOLID_STONE, .taper = 0.3f},
    {SOLID_CYLINDER, {{0, 0.38f, 0}}, {{0.06f, 0.05f, 0.06f}}, IRON, .finish = SOLID_METAL, .taper = -1.2f},
    {SOLID_GEM, {{0, 0.47f, 0}}, {{0.09f, 0.13f, 0.09f}}, EMBERS, .finish = SOLID_GLOWING},
};

static const SolidPart pine[] = {
    {SOLID_CYLINDER, {{0, 0.3f, 0}}, {{0.09f, 0.3f, 0.09f}}, TIMBER, .finish = SOLID_WOOD},
    {SOLID_BUSH, {{0, 1.05f, 0}}, {{0.8f, 0.6f, 0.8f}}, PINE, .finish = SOLID_MATT, .taper = 0.6f},
    {SOLID_BUSH, {{0, 1.8f, 0}}, {{0.58f, 0.6f, 0.58f}}, PINE, .finish = SOLID_MATT, .taper = 0.65f},
    {SOLID_BUSH, {{0, 2.5f, 0}}, {{0.35f, 0.6f, 0.35f}}, PINE, .finish = SOLID_MATT, .taper = 0.85f},
};

static const SolidPart boulders[] = {
    {SOLID_BOX, {{0, 0.15f, 0}}, {{0.45f, 0.35f, 0.35f}}, GRANITE, .finish = SOLID_STONE, .taper = 0.4f, .tilt = {{0.3f, 0, 0.2f}}},
    {SOLID_GEM, {{0.5f, 0.05f, 0.2f}}, {{0.4f, 0.3f, 0.4f}}, GRANITE, .finish = SOLID_STONE, .tilt = {{0.5f, 0.3f, 0}}},
};
// clang-format on

const Furnishings dungeon_furnishings = {
    .in_dead_ends = {MODEL_OF(barrel), MODEL_OF(chest), MODEL_OF(crystals), MODEL_OF(crates)},
    .over_junctions = {MODEL_OF(pennant), MODEL_OF(lantern)},
    .at_corners = MODEL_OF(tower),
    .on_land =
        {
            {MODEL_OF(brazier), 3.7f, 3.7f, 0.5f},
            {MODEL_OF(pine), 5.5f, 30, 0.33f},
            {MODEL_OF(boulders), 4.5f, 22, 0.16f},
        },
};
