// Draws the minimap or the full map: the cells by a shader, then the ends and the player on top.
#pragma once

#include "render/hud/canvas.h"
#include "render/texture.h"
#include "world/scene.h"

#define MAP_BACKDROP ((Colour){20, 23, 30, 255})

typedef struct {
    const MapView *view;
    const Sheet *sheet;
    SheetTextures *textures;
    Pose player;
    const Cell *hovered; // may be NULL
} Map;

void map_draw(Canvas *canvas, const Instances *single, Map map);

// Most of its box, short of the round corners.
Box map_opaque_box(const MapView *view, Screen screen);
