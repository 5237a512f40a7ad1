// How much of each pixel an anti-aliased line with round ends covers.
#pragma once

#include "maze/geometry.h"

// The pixels of `clip` whose centres lie in `box`.
static inline Rect pixels_within(Rect clip, Extent box) {
    const Cell first = {(int64_t)ceil(box.least.x - 0.5), (int64_t)ceil(box.least.y - 0.5)};
    return rect_common(clip, (Rect){first.x, first.y, (int64_t)ceil(box.most.x - 0.5) - first.x,
                                    (int64_t)ceil(box.most.y - 0.5) - first.y});
}

// `share` is over 0, and at most 1.
typedef void CoverFunction(const void *context, Cell pixel, float share);

// Calls `cover` for each pixel of `clip` that the line touches. A line of no length is a dot. This
// is inline so that `cover` is too.
static ALWAYS_INLINE void stroke_cover(Rect clip, Vec2d from, Vec2d to, double width,
                                       CoverFunction *cover, const void *context) {
    const float reach = (float)((width + 1) / 2); // to the furthest pixel centre that is tinted
    const Rect pixels = pixels_within(
        clip, extent_grown(extent_including((Extent){from, from}, to), (double)reach));
    const Point along = vec2d_offset(from, to);
    const bool is_dot = point_dot(along, along) == 0;
    for (Cell at = {.y = pixels.y}; at.y < pixels.y + pixels.height; at.y++) {
        for (at.x = pixels.x; at.x < pixels.x + pixels.width; at.x++) {
            const Point point = vec2d_offset(from, (Vec2d){(double)at.x + 0.5, (double)at.y + 0.5});
            const Point away = is_dot ? point : point_from_segment(point, (Point){0, 0}, along);
            if (point_dot(away, away) < reach * reach) {
                const float share = reach - point_length(away);
                cover(context, at, share < 1 ? share : 1);
            }
        }
    }
}
