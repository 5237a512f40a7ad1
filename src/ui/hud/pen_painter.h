// Marks what a click would change while drawing.
#pragma once

#include "ui/context.h"

void pen_paint(Canvas *canvas, const UiContext *context);
