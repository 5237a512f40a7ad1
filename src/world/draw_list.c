#include "world/draw_list.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

// Tops overlap by a hair, since their corners often lie along another's edge and not at its end.
#define TOP_OVERLAP 0.002f

// Each line of wall begins its picture at a place of its own, so that neighbours do not look alike.
// That place depends on the maze's coordinates alone, not on chunks or on the camera.
static float pattern_start(Grid grid, QuadRun run) {
    const Cell cell = run.from.cell;
    const bool columns = lanes_are_columns(grid, run.side);
    const Cell line = grid == GRID_HEX ? cell : (Cell){columns ? cell.x : cell.y, 0};
    const uint64_t hash =
        random_mix(random_mix((uint64_t)line.x) + (uint64_t)line.y * 8 + run.side);
    const Cell anchor = {cell.x & -WALL_PATTERN_LENGTH, cell.y & -WALL_PATTERN_LENGTH};
    const Point normal = geometries[grid].normals[run.side];
    return (float)(hash % 1024) / 1024 * WALL_PATTERN_LENGTH +
           point_cross(normal, room_corner_point(grid, anchor, run.from));
}

static float nook(const Chunk *chunk, Cell cell, Direction beside, bool on_joint) {
    return on_joint || maze_is_open(&chunk->window, maze_spot(&chunk->window, cell), beside) ? 0
                                                                                             : 1;
}

// A kerb is a wall that stands mostly below the floor.
static float sunk(QuadRun run) {
    return run.kind == QUAD_KERB_FACE || run.kind == QUAD_KERB_TOP ? WALL_HEIGHT - KERB_HEIGHT : 0;
}

static bool add_face(DrawList *list, const Chunk *chunk, QuadRun run, Culling culling) {
    if (!culling.keep_hidden && culling.sight &&
        !sight_sees_any(culling.sight, rect_including(rect_of_cell(run.from.cell), run.to.cell))) {
        return true;
    }
    const Grid grid = chunk->window.grid;
    const Point eye = camera_ground(culling.camera);
    const Point from = room_corner_point(grid, culling.camera->origin, run.from);
    const Point to = room_corner_point(grid, culling.camera->origin, run.to);
    const float distance = point_length(point_from_segment(eye, from, to));
    if (distance > VIEW_DISTANCE || point_cross(point_sub(to, from), point_sub(eye, from)) <= 0 ||
        (!culling.keep_hidden && !camera_may_see(culling.camera, from, to, TOP_OVERLAP))) {
        return true;
    }
    if (!RESERVE(list->faces, list->face_count, list->face_capacity)) {
        return false;
    }
    list->faces[list->face_count++] = (FaceInstance){
        .from = from,
        .to = to,
        .pattern_start = pattern_start(grid, run),
        .from_nook = nook(chunk, run.from.cell, grid_turn(grid, run.side, -1), run.from_joint),
        .to_nook = nook(chunk, run.to.cell, grid_turn(grid, run.side, 1), run.to_joint),
        .sunk = sunk(run),
        .distance = distance,
    };
    return true;
}

static TopInstance overlapping(const Point outline[4]) {
    TopInstance top = {0};
    for (size_t i = 0; i < 4; i++) {
        top.outline[i] = outline[i];
        for (size_t other = 1; other < 4; other += 2) {
            const Point away = point_sub(outline[i], outline[(i + other) % 4]);
            top.outline[i] = point_along(top.outline[i], away,
                                         TOP_OVERLAP / glm_max(point_length(away), TOP_OVERLAP));
        }
    }
    return top;
}

static bool add_top(DrawList *list, Grid grid, QuadRun run, Culling culling) {
    Point outline[4];
    quad_top_outline(grid, culling.camera->origin, run, outline);
    // No top reaches further than a room's width from its run.
    const float reach =
        run.kind == QUAD_FILL_TOP ? 2 * geometries[grid].apothem : 2 * WALL_THICKNESS;
    const Point from_run =
        point_from_segment(camera_ground(culling.camera), outline[0], outline[1]);
    if (point_length(from_run) > VIEW_DISTANCE ||
        (!culling.keep_hidden && !camera_may_see(culling.camera, outline[0], outline[1], reach))) {
        return true;
    }
    if (!RESERVE(list->tops, list->top_count, list->top_capacity)) {
        return false;
    }
    list->tops[list->top_count] = overlapping(outline);
    list->tops[list->top_count++].sunk = sunk(run);
    return true;
}

static bool chunk_may_show(const Chunk *chunk, Culling culling) {
    const Rect reach = rect_grown(chunk->area, 1);
    if (culling.keep_hidden) {
        return true;
    }
    if (culling.sight) {
        return rect_overlaps(reach, culling.sight->extent);
    }
    const Grid grid = chunk->window.grid;
    const Cell origin = culling.camera->origin;
    const Cell last = {reach.x + reach.width, reach.y + reach.height};
    return camera_may_see(culling.camera, geometry_centre(grid, origin, (Cell){reach.x, reach.y}),
                          geometry_centre(grid, origin, last), 1);
}

static bool add_chunk(DrawList *list, const Chunk *chunk, Culling culling) {
    const Grid grid = chunk->window.grid;
    const size_t count = culling.sight ? chunk->face_count : chunk->quad_count;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const QuadRun run =
            quad_unpack(grid, (Cell){chunk->area.x, chunk->area.y}, chunk->quads[i]);
        ok = run.kind == QUAD_FACE || run.kind == QUAD_KERB_FACE
                 ? add_face(list, chunk, run, culling)
                 : add_top(list, grid, run, culling);
    }
    return ok;
}

// Ties are broken by place, so that the order never depends on what else was culled.
static int compare_faces(const void *first, const void *second) {
    const FaceInstance *a = first;
    const FaceInstance *b = second;
    const float differences[] = {a->distance - b->distance, a->from.x - b->from.x,
                                 a->from.y - b->from.y};
    for (size_t i = 0; i < COUNT_OF(differences); i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

bool draw_list_build(DrawList *list, const ChunkCache *chunks, Culling culling, Error *error) {
    list->face_count = 0;
    list->top_count = 0;
    const Rect near =
        rect_grown(rect_of_cell(chunk_index_of(culling.camera->origin)), CHUNK_LOAD_RADIUS);
    for (Cell index = {.y = near.y}; index.y < near.y + near.height; index.y++) {
        for (index.x = near.x; index.x < near.x + near.width; index.x++) {
            const Chunk *chunk = chunk_cache_find(chunks, index);
            if (chunk && chunk_may_show(chunk, culling) && !add_chunk(list, chunk, culling)) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    if (list->face_count > 0) {
        qsort(list->faces, list->face_count, sizeof *list->faces, compare_faces);
    }
    return true;
}

bool draw_list_add_sinking(DrawList *list, Grid grid, const Camera *camera, RoomCorner corner,
                           float share, Error *error) {
    const QuadRun run = {QUAD_WALL_TOP, corner.corner,
                         corner,        {corner.cell, grid_turn(grid, corner.corner, 1)},
                         false,         false};
    TopInstance top = {.sunk = glm_smooth(share) * WALL_HEIGHT};
    quad_top_outline(grid, camera->origin, run, top.outline);
    if (!camera_may_see(camera, top.outline[0], top.outline[2], WALL_THICKNESS)) {
        return true;
    }
    if (!RESERVE(list->tops, list->top_count, list->top_capacity) ||
        !RESERVE(list->faces, list->face_count + 4, list->face_capacity)) {
        return FAIL_NO_MEMORY(error);
    }
    list->tops[list->top_count++] = top;
    for (size_t i = 0; i < 4; i++) {
        const FaceInstance face = {top.outline[i], top.outline[(i + 1) % 4],
                                   pattern_start(grid, run), .sunk = top.sunk};
        if (point_cross(point_sub(face.to, face.from),
                        point_sub(camera_ground(camera), face.from)) > 0) {
            list->faces[list->face_count++] = face;
        }
    }
    return true;
}

void draw_list_destroy(DrawList *list) {
    free(list->faces);
    free(list->tops);
}
