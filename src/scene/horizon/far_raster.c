#include "scene/horizon/far_raster.h"

#include "sim/dimensions.h"

#include <cglm/util.h>

static FarTexel *texel_at(const FarRaster *raster, int64_t x, int64_t y) {
    return rect_contains((Rect){0, 0, raster->side, raster->side}, (Cell){x, y})
               ? &raster->texels[y * raster->side + x]
               : NULL;
}

void far_raster_fill(const FarRaster *raster, const Point *corners, size_t count, FarTexel texel) {
    Point least = corners[0];
    Point most = corners[0];
    for (size_t i = 1; i < count; i++) {
        least = (Point){glm_min(least.x, corners[i].x), glm_min(least.y, corners[i].y)};
        most = (Point){glm_max(most.x, corners[i].x), glm_max(most.y, corners[i].y)};
    }
    for (int64_t y = (int64_t)ceilf(least.y); (float)y <= most.y; y++) {
        for (int64_t x = (int64_t)ceilf(least.x); (float)x <= most.x; x++) {
            bool inside = texel_at(raster, x, y) != NULL;
            for (size_t i = 0; inside && i < count; i++) {
                inside = point_cross(point_sub(corners[(i + 1) % count], corners[i]),
                                     point_sub((Point){(float)x, (float)y}, corners[i])) > -1e-3f;
            }
            if (inside) {
                *texel_at(raster, x, y) = texel;
            }
        }
    }
}

// Shares an amount of wall or of shadow among the four texels round a point.
static void splat(const FarRaster *raster, Point at, float amount, bool is_shadow) {
    const float inner = (float)raster->side - 1;
    if (!(at.x >= 0 && at.y >= 0 && at.x < inner && at.y < inner)) {
        return;
    }
    const Cell first = {(int64_t)at.x, (int64_t)at.y};
    const Point part = {at.x - (float)first.x, at.y - (float)first.y};
    for (int64_t i = 0; i < 4; i++) {
        FarTexel *texel = &raster->texels[(first.y + i / 2) * raster->side + first.x + i % 2];
        const float share = (i % 2 ? part.x : 1 - part.x) * (i / 2 ? part.y : 1 - part.y);
        const int64_t steps = (int64_t)(amount * share * (is_shadow ? 127.0f : 255.0f) + 0.5f);
        if (!is_shadow) {
            texel->wall = (uint8_t)min_i64(texel->wall + steps, 255);
        } else if (texel->floor > 0) {
            texel->floor = (uint8_t)max_i64(texel->floor - steps, 128);
        }
    }
}

void far_raster_wall(const FarRaster *raster, Point from, Point to) {
    const Point units = raster->units;
    const Point along = point_sub(to, from);
    const Point in_units = {along.x * units.x, along.y * units.y};
    const Point cast = raster->frame.shadow;
    const Point to_shadow = {cast.x / units.x / 2, cast.y / units.y / 2};
    const int32_t samples = (int32_t)(point_length(along) + 0.99f) + (point_length(along) < 0.01f);
    const float each = 1 / (units.x * units.y * (float)samples);
    for (int32_t i = 0; i < samples; i++) {
        const Point at = point_along(from, along, ((float)i + 0.5f) / (float)samples);
        splat(raster, at, each * WALL_THICKNESS * point_length(in_units), false);
        splat(raster, point_add(at, to_shadow), each * fabsf(point_cross(in_units, cast)), true);
    }
}

void far_raster_route(const FarRaster *raster, Point from, Point to) {
    const Point along = point_sub(to, from);
    const int32_t steps = 1 + (int32_t)glm_max(fabsf(along.x), fabsf(along.y));
    for (int32_t i = 0; i < steps; i++) {
        const Point at = point_along(from, along, (float)i / (float)steps);
        FarTexel *texel = texel_at(raster, lrintf(at.x), lrintf(at.y));
        if (texel) {
            texel->route = 255;
        }
    }
}
