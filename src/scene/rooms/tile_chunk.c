#include "scene/rooms/tile_chunk.h"

#include "maze/tile_rays.h"
#include "scene/rooms/chunk_builder.h"

#define INTO_WALLS 0.45 // tiles that light goes on, since a smoothed face may stand that far back

enum { LIGHT_RAYS = 24 };

// A fan of rays from the flame, two to a quad.
static void spread_light(ChunkBuilder *builder, const MeshFace *face, float variety,
                         double cells_a_unit) {
    const Edge wall = {face->from, face->to, 0};
    const Point along = edge_direction(wall, 0);
    const Point flame = point_along(edge_point(wall, 0.5f), edge_outward(wall), -FLAME_STANDOFF);
    const Vec2d place = vec2d_add_scaled(builder->mesher.origin, vec2d_of(flame), 1);
    LightInstance light = {{flame}, wall.from, wall.to, .variety = variety};
    for (int32_t ray = 0; ray <= LIGHT_RAYS; ray++) {
        const float angle = 2 * GLM_PIf * (float)ray / LIGHT_RAYS;
        const Point way =
            point_along(point_scale(along, cosf(angle)), edge_outward(wall), sinf(angle));
        const double length = tile_ray_length(
            builder->mesher.maze, (Vec2d){place.x * cells_a_unit, place.y * cells_a_unit},
            vec2d_of(way), INTO_WALLS, (double)TORCH_REACH * cells_a_unit);
        light.outline[ray % 2 ? 2 : 3] = point_along(flame, way, (float)(length / cells_a_unit));
        if (ray > 0 && ray % 2 == 0) {
            chunk_builder_add_light(builder, light);
        }
        light.outline[1] = ray % 2 ? light.outline[1] : light.outline[3];
    }
}

static void add_square(ChunkBuilder *builder, const FloorPlan *plan, const WallTiles *tiles,
                       Cell square) {
    const int32_t side = plan->cells_a_unit;
    const RoomChunk *chunk = builder->chunk;
    RoomMesh room = chunk_builder_begin_room(builder);
    room.cell = square;
    room.centre = vec2d_offset(builder->mesher.origin, (Vec2d){(double)square.x, (double)square.y});
    room.radius = 0.75f + 0.75f / (float)side;
    room.kind = ROOM_PLAIN;
    const Rect area = {square.x * side - (side + 1) / 2, square.y * side - (side + 1) / 2, side,
                       side};
    mesh_tiles(&builder->mesher, tiles, area, side);
    for (size_t i = room.first_face; i < chunk->faces.count; i++) {
        const Ornament ornament = room_ornament(plan, &room, &chunk->faces.items[i]);
        if (ornament.kind == ORNAMENT_TORCH) {
            spread_light(builder, &chunk->faces.items[i], ornament.variety, side);
        }
    }
    if (chunk->quads.count > room.first_quad) {
        chunk_builder_add_room(builder, room);
    }
}

RoomChunk *tile_chunk_create(const Source *source, Cell index) {
    ChunkBuilder builder;
    if (!chunk_builder_begin(&builder, source_cells(source), index, 0)) {
        return NULL;
    }
    const int64_t side = source->plan->cells_a_unit;
    const int64_t thickness = plan_rim_tiles(source->plan);
    const Rect squares = {index.x * ROOM_CHUNK_SIDE, index.y * ROOM_CHUNK_SIDE, ROOM_CHUNK_SIDE,
                          ROOM_CHUNK_SIDE};
    const Rect area = {squares.x * side - side / 2, squares.y * side - side / 2,
                       squares.width * side, squares.height * side};
    WallTiles tiles;
    wall_tiles_read(&tiles, source_cells(source),
                    rect_grown(area, 1 + OUTLINE_MARGIN + thickness + THINNING_MARGIN));
    wall_tiles_thin(&tiles, thickness);
    for (Cell square = {.y = squares.y}; square.y < squares.y + squares.height; square.y++) {
        for (square.x = squares.x; square.x < squares.x + squares.width; square.x++) {
            add_square(&builder, source->plan, &tiles, square);
        }
    }
    return chunk_builder_finish(&builder);
}
