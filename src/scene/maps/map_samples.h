// Paints the tiles of a map that is too far out to show walls. Each pixel takes its colour from one
// of the cells under it, and routes and the trail are plotted over those.
#pragma once

#include "scene/maps/map_picture.h"

// Chooses a cell for each pixel of a newly placed tile. False means out of memory.
bool map_samples_gather(const MapPicture *picture, MapTile *tile);

// Plots the routes and the trail on every tile. They show when it is next painted.
void map_samples_plot_lines(const MapPicture *picture, MapContent content);

// Returns whether the tile is new, or any pixel of it changed.
bool map_samples_paint(const MapPicture *picture, MapTile *tile, MapContent content);
