// Marks what a click would change while drawing, where that is not simply the cell pointed at.
#pragma once

#include "ui/context.h"

void pen_paint(Canvas *canvas, const UiContext *context);
