#include "scene/rooms/room_chunk.h"

#include <stdlib.h>

Ornament room_ornament(const FloorPlan *plan, const RoomMesh *room, const MeshFace *face) {
    if (room->kind == ROOM_STAIRWELL && !face->is_outer && face->side != NO_DIRECTION) {
        // Above the foot of the stair, and so in front of whoever comes down.
        const Direction uphill = plan_room(plan, room->cell, room->cell).uphill;
        const bool lit = face->side == (uphill + plan_sides(plan) / 2) % plan_sides(plan);
        return (Ornament){lit ? ORNAMENT_TORCH : ORNAMENT_NONE, 0};
    }
    if (room->kind != ROOM_PLAIN || face->side == NO_DIRECTION || face->is_outer) {
        return (Ornament){ORNAMENT_NONE, 0};
    }
    const Ornament ornament = ornament_at(plan, room->cell, face->side);
    const bool is_flat_and_wide = point_length(point_sub(face->to, face->from)) > LANDMARK_SIZE;
    return ornament.kind != ORNAMENT_LANDMARK || is_flat_and_wide ? ornament
                                                                  : (Ornament){ORNAMENT_NONE, 0};
}

uint64_t room_chunk_hash_walls(const RoomChunk *chunk, const Maze *maze) {
    uint64_t hash = 0;
    for (size_t i = 0; i < chunk->inputs.count; i++) {
        hash += random_mix(64 * i + maze_exits(maze, chunk->inputs.items[i]));
    }
    return hash;
}

void room_chunk_destroy(RoomChunk *chunk) {
    if (chunk) {
        free(chunk->rooms.items);
        free(chunk->faces.items);
        free(chunk->quads.items);
        free(chunk->lights.items);
        free(chunk->inputs.items);
        free(chunk);
    }
}
