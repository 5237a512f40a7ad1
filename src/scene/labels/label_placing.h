// Finds the cells that a map or a camera shows large enough to read, and lists their labels.
#pragma once

#include "scene/labels/label_list.h"
#include "scene/maps/map_view.h"

// Whether its cells are large enough for them.
bool labels_fit_on_map(const MapView *view);

// The glyphs are in pixels.
bool labels_place_on_map(LabelList *list, CellLabels labels, const Font *font, const Source *source,
                         const MapView *view, Error *error);

// On the floor of the camera's storey, round `subject`, in a picture that is `height` pixels high.
bool labels_place_on_floor(LabelList *list, CellLabels labels, const Font *font,
                           const Source *source, const Camera *camera, Position subject,
                           int32_t height, Error *error);
