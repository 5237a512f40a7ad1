// Draws the minimap or the full map: the cells by a shader, then the ends and the player on top.
#pragma once

#include "render/canvas.h"
#include "render/texture.h"
#include "world/scene.h"

#define MAP_BACKDROP ((Colour){20, 23, 30, 255})

void map_draw(Canvas *canvas, const Instances *single, const Scene *scene, const Sheet *sheet,
              SheetTextures *textures);
