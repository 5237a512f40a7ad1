// The texts that a mouse has written in cells.
#pragma once

#include "mouse/markings.h"
#include "scene/labels/cell_label.h"

CellLabels mouse_labels(const Markings *markings);
