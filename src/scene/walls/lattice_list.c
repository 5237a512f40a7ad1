#include "scene/walls/lattice_list.h"

// Tops overlap very slightly to prevent cracks, since their corners often lie along another's edge
// and not at its end.
#define TOP_OVERLAP 0.002f

// Each line of wall begins its picture at a place of its own, so that neighbours do not look alike.
// That place depends on the maze's coordinates alone, not on chunks or on the camera.
static float pattern_start(Grid grid, QuadSpan span) {
    const Cell cell = span.from.cell;
    const bool columns = lanes_are_columns(grid, span.side);
    const Cell line = grid == GRID_HEX ? cell : (Cell){columns ? cell.x : cell.y, 0};
    const uint64_t hash =
        random_mix(random_mix((uint64_t)line.x) + (uint64_t)line.y * 8 + span.side);
    const Cell anchor = {cell.x & -WALL_PATTERN_LENGTH, cell.y & -WALL_PATTERN_LENGTH};
    const Point normal = geometries[grid].normals[span.side];
    return (float)(hash % 1024) / 1024 * WALL_PATTERN_LENGTH +
           point_cross(normal, room_corner_point(grid, anchor, span.from));
}

// One chunk's share of the work.
typedef struct {
    DrawList *list;
    const Source *source;
    const Chunk *chunk;
    Culling culling;
} Builder;

static bool is_inside(const Builder *builder, Cell cell) {
    const Maze *window = &builder->chunk->window;
    return rect_contains(builder->source->bounds, cell) &&
           (builder->source->block_walls || !maze_is_solid(window, maze_index(window, cell)));
}

static bool has_wall(const Builder *builder, Cell cell, Direction side) {
    const Maze *window = &builder->chunk->window;
    return !maze_is_open(window, maze_index(window, cell), side) &&
           (is_inside(builder, cell) ||
            is_inside(builder, grid_neighbour(window->grid, cell, side)));
}

// How far the wall turns at one end of a span, in `cell`.
// `turns` is -1 for its beginning and 1 for its end.
static float turn_at(const Builder *builder, QuadSpan span, Cell cell, bool on_joint,
                     int32_t turns) {
    const Grid grid = source_grid(builder->source);
    const float corner = (float)FULL_TURN / (float)grid_directions(grid);
    if (!on_joint && has_wall(builder, cell, grid_turn(grid, span.side, turns))) {
        return corner;
    }
    return grid == GRID_HEX || (on_joint && !has_wall(builder, cell, span.side)) ? -corner : 0;
}

static float height_at(const Builder *builder, QuadSpan span, Point point) {
    const bool is_kerb = span.kind == QUAD_KERB_FACE || span.kind == QUAD_KERB_TOP;
    return culling_risen_height(&builder->culling, point, is_kerb ? KERB_HEIGHT : WALL_HEIGHT);
}

static FaceInstance face_outline(const Builder *builder, QuadSpan span) {
    const Camera *camera = builder->culling.camera;
    return face_between(camera, room_corner_point(camera->grid, camera->origin, span.from),
                        room_corner_point(camera->grid, camera->origin, span.to));
}

// Returns whether any of it stands above the floor.
static bool complete_face(const Builder *builder, QuadSpan span, FaceInstance *face) {
    face->pattern = pattern_start(source_grid(builder->source), span);
    face->from_turn = turn_at(builder, span, span.from.cell, span.from_joint, -1);
    face->to_turn = turn_at(builder, span, span.to.cell, span.to_joint, 1);
    face->from_height = height_at(builder, span, face->from);
    face->to_height = height_at(builder, span, face->to);
    return face->from_height > 0 || face->to_height > 0;
}

static Rect cells_of(QuadSpan span) {
    return rect_including(rect_of_cell(span.from.cell), span.to.cell);
}

static bool sight_meets(const Culling *culling, QuadSpan span) {
    return culling->keep_hidden || !culling->sight ||
           sight_sees_any(culling->sight, cells_of(span));
}

static bool view_comes_near(const Culling *culling, const FaceInstance *face, float distance) {
    return face->distance <= culling->camera->reach &&
           (culling->keep_hidden ||
            camera_may_see(culling->camera, face->from, face->to, distance));
}

static bool may_light_extent(const Culling *culling, QuadSpan span, float distance) {
    return culling->keep_hidden || !culling->sight ||
           rect_overlaps(rect_grown(cells_of(span), (int64_t)distance),
                         sight_lit_extent(culling->sight));
}

static bool may_light_view(const Builder *builder, const FaceInstance *face, float reach) {
    return builder->list->sighted || view_comes_near(&builder->culling, face, reach);
}

static QuadSpan unpack(const Builder *builder, Quad quad) {
    const Rect area = builder->chunk->area;
    return quad_unpack(source_grid(builder->source), (Cell){area.x, area.y}, quad);
}

static bool add_ornament(const Builder *builder, QuadSpan piece) {
    const Culling *culling = &builder->culling;
    const Ornament ornament = ornament_at(builder->source->plan, piece.from.cell, piece.side);
    const bool torch = ornament.kind == ORNAMENT_TORCH;
    if (piece.from_joint || ornament.kind == ORNAMENT_NONE ||
        !(torch ? may_light_extent(culling, piece, TORCH_REACH) : sight_meets(culling, piece))) {
        return true;
    }
    FaceInstance face = face_outline(builder, piece);
    const bool matters =
        torch ? may_light_view(builder, &face, TORCH_REACH)
              : view_comes_near(culling, &face, 0) && face_turns_to_eye(culling->camera, &face);
    if (!matters || !complete_face(builder, piece, &face)) {
        return true;
    }
    face.pattern = ornament.variety;
    return torch ? LIST_ADD(builder->list->torches, face)
                 : LIST_ADD(builder->list->landmarks, face);
}

static bool add_face(const Builder *builder, Quad quad, QuadSpan span) {
    const Culling *culling = &builder->culling;
    DrawList *list = builder->list;
    const float reach = culling_light_reach(culling);
    if (!may_light_extent(culling, span, reach)) {
        return true;
    }
    FaceInstance face = face_outline(builder, span);
    if (!may_light_view(builder, &face, reach) || !complete_face(builder, span, &face)) {
        return true;
    }
    if (sight_meets(culling, span) && culling_faces_eye(culling, &face) &&
        view_comes_near(culling, &face, culling_margin(culling)) && !LIST_ADD(list->spans, face)) {
        return false;
    }
    bool ok =
        !may_light_extent(culling, span, culling->shadow_reach) || LIST_ADD(list->casters, face);
    for (int32_t piece = quad_first_piece(quad);
         ok && span.kind == QUAD_FACE && piece <= quad_last_piece(quad); piece++) {
        ok = add_ornament(builder, unpack(builder, quad_piece(quad, piece)));
    }
    return ok;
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

static bool add_top(const Builder *builder, QuadSpan span) {
    const Culling culling = builder->culling;
    const Grid grid = source_grid(builder->source);
    DrawList *list = builder->list;
    Point outline[4];
    quad_top_outline(grid, culling.camera->origin, span, outline);
    // No top reaches further than a room's width from its span.
    const float reach =
        span.kind == QUAD_FILL_TOP ? 2 * geometries[grid].apothem : 2 * WALL_THICKNESS;
    const Point from_run =
        point_from_segment(camera_ground(culling.camera), outline[0], outline[1]);
    if (point_length(from_run) > culling.camera->reach ||
        (!culling.keep_hidden && !camera_may_see(culling.camera, outline[0], outline[1], reach))) {
        return true;
    }
    TopInstance top = overlapping(outline);
    for (size_t i = 0; i < 4; i++) {
        top.heights[i] = height_at(builder, span, outline[i]);
    }
    return draw_list_add_top(list, top);
}

static bool chunk_may_show(const Chunk *chunk, Culling culling) {
    const Rect reach = rect_grown(chunk->area, 1 + (int64_t)culling_light_reach(&culling));
    if (culling.keep_hidden) {
        return true;
    }
    if (culling.sight) {
        return rect_overlaps(reach, sight_lit_extent(culling.sight));
    }
    const Grid grid = chunk->window.grid;
    const Cell origin = culling.camera->origin;
    const Cell last = {reach.x + reach.width, reach.y + reach.height};
    return camera_may_see(culling.camera, geometry_centre(grid, origin, (Cell){reach.x, reach.y}),
                          geometry_centre(grid, origin, last), 1);
}

static bool add_quad(const Builder *builder, Quad quad) {
    const QuadSpan span = unpack(builder, quad);
    return span.kind == QUAD_FACE || span.kind == QUAD_KERB_FACE ? add_face(builder, quad, span)
                                                                 : add_top(builder, span);
}

// While walls rise, a span is taken piece by piece. Each corner has its own height, which the
// pieces that meet there share, so the wave bends walls and never opens them.
static bool add_chunk(const Builder *builder) {
    const Chunk *chunk = builder->chunk;
    const size_t count = builder->culling.sight ? chunk->face_count : chunk->quad_count;
    const Sight *sight = builder->culling.keep_hidden ? NULL : builder->culling.sight;
    Rect wanted = sight ? rect_grown(sight_lit_extent(sight),
                                     1 + (int64_t)culling_light_reach(&builder->culling))
                        : rect_grown(chunk->area, 1);
    wanted.x -= chunk->area.x;
    wanted.y -= chunk->area.y;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const Quad quad = chunk->quads[i];
        if (!quad_lane_crosses(source_grid(builder->source), quad, wanted)) {
            continue;
        }
        if (!wall_rise_is_on(&builder->culling.rise)) {
            ok = add_quad(builder, quad);
            continue;
        }
        for (int32_t piece = quad_first_piece(quad); ok && piece <= quad_last_piece(quad);
             piece++) {
            ok = add_quad(builder, quad_piece(quad, piece));
        }
    }
    return ok;
}

bool lattice_list_build(DrawList *list, const ChunkCache *chunks, Culling culling, Error *error) {
    draw_list_begin(list, culling);
    const Rect near =
        rect_grown(rect_of_cell(chunk_index_of(culling.camera->origin)), CHUNK_LOAD_RADIUS);
    for (Cell index = {.y = near.y}; index.y < near.y + near.height; index.y++) {
        for (index.x = near.x; index.x < near.x + near.width; index.x++) {
            const Chunk *chunk = chunk_cache_find(chunks, index);
            if (chunk && chunk_may_show(chunk, culling) &&
                !add_chunk(&(Builder){list, chunks->source, chunk, culling})) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    return draw_list_finish(list, error);
}
