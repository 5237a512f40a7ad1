// A solver's figures for each cell that it has reached, and an arrow to that cell's parent.
#pragma once

#include "game/algorithms/animation.h"
#include "scene/labels/cell_label.h"

// For one lane of an animation that shows numbers.
CellLabels search_labels(const Animation *lane);
