#include "scene/rooms/room_list.h"

#include "scene/palette.h"
#include "scene/rooms/floor_marks.h"

#define APART_WALL_SHARE 0.45f // of their height, so that they hide little from a low angle
#define UNDER_DECK 0.08f

// One room's share of the work.
typedef struct {
    DrawList *list;
    const Overlay *overlay;
    const Culling *culling;
    StoreyView view;
    float parapet_reach; // how far off a bridge can show over the walls
    const RoomChunk *chunk;
    Point shift; // from the chunk's corner to the camera's origin
    const RoomMesh *room;
    bool is_seen, is_roofed;
} Builder;

static bool culls_by_sight(const Builder *builder) {
    return builder->culling->sight && !builder->culling->keep_hidden;
}

static bool may_see(const Builder *builder, Point a, Point b, float margin) {
    return builder->culling->keep_hidden ? camera_reaches(builder->culling->camera, a, b, margin)
                                         : camera_may_see(builder->culling->camera, a, b, margin);
}

static float wall_height(const Builder *builder, Point point, float full) {
    return builder->view == STOREY_APART ? full * APART_WALL_SHARE
                                         : culling_risen_height(builder->culling, point, full);
}

static FaceInstance place_face(const Builder *builder, const MeshFace *mesh) {
    FaceInstance face =
        face_between(builder->culling->camera, point_add(mesh->from, builder->shift),
                     point_add(mesh->to, builder->shift));
    face.pattern = (float)fmod(mesh->along, WALL_PATTERN_LENGTH);
    face.from_turn = mesh->from_turn;
    face.to_turn = mesh->to_turn;
    face.from_height = wall_height(builder, face.from, mesh->from_top);
    face.to_height = wall_height(builder, face.to, mesh->to_top);
    face.base = mesh->base > 0 ? wall_height(builder, face.from, mesh->base) : mesh->base;
    face.bend = mesh->bend;
    face.roofed = builder->is_roofed && !mesh->is_outer ? 1.0f : 0.0f;
    return face;
}

// Every storey has the same outline, so this one's outer wall stands for those below.
static bool add_facade(const Builder *builder, FaceInstance face) {
    const Camera *camera = builder->culling->camera;
    bool ok = true;
    for (int32_t below = 0; ok && below < camera->storey; below++) {
        face.from_height = face.to_height = face.base;
        face.base = fmaxf(face.base - LEVEL_HEIGHT, -LEVEL_HEIGHT * (float)camera->storey);
        ok = LIST_ADD(builder->list->spans, face);
    }
    return ok;
}

static bool sight_meets(const Builder *builder, const MeshFace *mesh, const FaceInstance *face) {
    const Sight *sight = builder->culling->sight;
    const Camera *camera = builder->culling->camera;
    return !sight || builder->is_seen ||
           (mesh->base > 0 && face->distance < builder->parapet_reach) ||
           (mesh->leaves_room && !mesh->is_outer &&
            (sight_sees_corner(sight, camera, face->from) ||
             sight_sees_corner(sight, camera, face->to)));
}

static bool add_face(const Builder *builder, const MeshFace *mesh, bool lights_view) {
    const Camera *camera = builder->culling->camera;
    DrawList *list = builder->list;
    FaceInstance face = place_face(builder, mesh);
    if (face.from_height <= 0 && face.to_height <= 0) {
        return true;
    }
    const bool high = builder->culling->look.quality == QUALITY_HIGH;
    const bool casts =
        lights_view && (high || mesh->base <= 0 || builder->room->kind == ROOM_BRIDGE);
    const bool has_facade = mesh->is_outer && builder->view == STOREY_CUT_AWAY;
    const bool turned_to_eye = face_turns_to_eye(camera, &face);
    const bool shows = culling_faces_eye(builder->culling, &face) &&
                       sight_meets(builder, mesh, &face) &&
                       may_see(builder, face.from, face.to, culling_margin(builder->culling));
    FaceInstance caster = face;
    caster.base = has_facade ? camera_land_height(camera) : face.base;
    FaceList *kind = mesh->base > 0 ? &list->masonry : &list->spans;
    if ((shows && !LIST_ADD(*kind, face)) || (casts && !LIST_ADD(list->casters, caster)) ||
        (turned_to_eye && has_facade && !add_facade(builder, face))) {
        return false;
    }
    const Ornament ornament = room_ornament(camera->plan, builder->room, mesh);
    face.pattern = ornament.variety;
    if (ornament.kind == ORNAMENT_TORCH && lights_view) {
        return LIST_ADD(list->torches, face);
    }
    return ornament.kind != ORNAMENT_LANDMARK || !shows || builder->view == STOREY_APART ||
           LIST_ADD(list->landmarks, face);
}

static bool add_top(const Builder *builder, FloorInstance quad) {
    TopInstance top;
    for (size_t i = 0; i < 4; i++) {
        top.outline[i] = quad.outline[i];
        top.heights[i] = wall_height(builder, quad.outline[i], quad.heights[i]);
    }
    return fmaxf(quad.heights[0], quad.heights[1]) > WALL_HEIGHT
               ? LIST_ADD(builder->list->copings, top)
               : draw_list_add_top(builder->list, top);
}

// Where a room has none, its lamp is too far off to show.
static Point lamp_of(const Builder *builder) {
    const RoomMesh *room = builder->room;
    const bool has_lamp = room->kind == ROOM_PLAIN && (room->cell.x + room->cell.y) % 2 == 0;
    return point_add(point_add(room->centre, builder->shift), (Point){has_lamp ? 0 : 9, 0});
}

static bool add_quad(const Builder *builder, const MeshQuad *mesh, Colour tint) {
    const float eye = builder->culling->camera->eye.y;
    DrawList *list = builder->list;
    FloorInstance quad = {.tint = colour_vector(tint),
                          .lamp = lamp_of(builder),
                          .roofed = builder->is_roofed,
                          .finish = mesh->surface == MESH_RISER ? FINISH_RISER
                                    : builder->room->is_muddy   ? FINISH_MUD
                                                                : FINISH_PLAIN};
    for (size_t i = 0; i < 4; i++) {
        quad.outline[i] = point_add(mesh->outline[i], builder->shift);
        quad.heights[i] = mesh->heights[i];
    }
    switch (mesh->surface) {
    case MESH_WALL_TOP: // it may slope toward an eye that is below it
        return (eye < mesh->heights[0] && mesh->heights[0] == mesh->heights[1]) ||
               add_top(builder, quad);
    case MESH_CEILING:
        return eye > mesh->heights[0] || LIST_ADD(list->ceilings, quad);
    case MESH_FLOOR:
    case MESH_RISER:
        return LIST_ADD(list->floors, quad);
    }
    return true;
}

static bool add_surfaces(const Builder *builder) {
    const RoomMesh *room = builder->room;
    // With no grid, the floor's shader reads the marks on each tile from the overlay's textures.
    const RoomMarks marks = plan_is_gridless(builder->culling->camera->plan)
                                ? (RoomMarks){0}
                                : overlay_room_marks(builder->overlay, room->cell);
    bool ok = floor_marks_add(builder->list, builder->overlay, room->cell, marks);
    for (size_t i = room->first_quad; ok && i < room[1].first_quad; i++) {
        ok = add_quad(builder, &builder->chunk->quads.items[i], marks.tint);
    }
    const Point centre = point_add(room->centre, builder->shift);
    return ok && (room->kind != ROOM_STAIR || LIST_ADD(builder->list->stairs, centre));
}

static bool add_lights(const Builder *builder) {
    const RoomMesh *room = builder->room;
    bool ok = true;
    for (size_t i = room->first_light; ok && i < room[1].first_light; i++) {
        LightInstance light = builder->chunk->lights.items[i];
        for (size_t corner = 0; corner < 4; corner++) {
            light.outline[corner] = point_add(light.outline[corner], builder->shift);
        }
        light.from = point_add(light.from, builder->shift);
        light.to = point_add(light.to, builder->shift);
        light.wall_height = wall_height(builder, light.from, WALL_HEIGHT);
        ok = LIST_ADD(builder->list->lights, light);
    }
    return ok;
}

// Each is a little below the real deck, which it must not shade.
static bool add_overhangs(const Builder *builder) {
    const RoomMesh *room = builder->room;
    const bool casts = builder->culling->look.quality == QUALITY_HIGH &&
                       (room->kind == ROOM_RAMP || room->kind == ROOM_BRIDGE);
    bool ok = true;
    for (size_t i = room->first_quad; ok && casts && i < room[1].first_quad; i++) {
        const MeshQuad *quad = &builder->chunk->quads.items[i];
        TopInstance deck;
        for (size_t corner = 0; corner < 4; corner++) {
            deck.outline[corner] = point_add(quad->outline[corner], builder->shift);
            deck.heights[corner] = quad->heights[corner] - UNDER_DECK;
        }
        ok = quad->surface != MESH_FLOOR || LIST_ADD(builder->list->overhangs, deck);
    }
    return ok;
}

// Where a room must be for its walls or its torch to light what is in sight.
static Rect lighting_cells(const Culling *culling) {
    return rect_grown(sight_lit_extent(culling->sight), (int64_t)culling_light_reach(culling) + 1);
}

static bool add_room(Builder *builder) {
    const Culling *culling = builder->culling;
    const Camera *camera = culling->camera;
    const RoomMesh *room = builder->room;
    const Point centre = point_add(room->centre, builder->shift);
    const bool lights_view =
        culls_by_sight(builder)
            ? rect_contains(lighting_cells(culling), camera_cell_at(camera, centre))
            : may_see(builder, centre, centre,
                      builder->view == STOREY_APART ? room->radius
                                                    : room->radius + culling_light_reach(culling));
    const bool is_raised =
        room->kind != ROOM_PLAIN &&
        point_length(point_sub(centre, camera_ground(camera))) < builder->parapet_reach;
    if ((!lights_view && !is_raised) ||
        (builder->view == STOREY_STAIRS_ONLY && !room->is_by_stair)) {
        return true;
    }
    builder->is_seen = !culls_by_sight(builder) || sight_sees_room(culling->sight, camera, centre);
    builder->is_roofed = room->kind == ROOM_UNDERPASS || builder->list->is_indoors;
    bool ok = !lights_view || (add_lights(builder) && add_overhangs(builder));
    for (size_t i = room->first_face; ok && i < room[1].first_face; i++) {
        ok = add_face(builder, &builder->chunk->faces.items[i], lights_view);
    }
    const bool shows =
        (builder->is_seen || is_raised) && may_see(builder, centre, centre, room->radius);
    return ok && (!shows || add_surfaces(builder));
}

static bool chunk_may_matter(const Builder *builder, Cell index) {
    const Camera *camera = builder->culling->camera;
    const Rect cells = {index.x * ROOM_CHUNK_SIDE, index.y * ROOM_CHUNK_SIDE, ROOM_CHUNK_SIDE + 1,
                        ROOM_CHUNK_SIDE + 1};
    const Point least = builder->shift;
    const Point most = point_add(least, (Point){ROOM_CHUNK_SIDE, ROOM_CHUNK_SIDE});
    if (!culls_by_sight(builder)) {
        return may_see(builder, least, most,
                       (float)ROOM_REACH + culling_light_reach(builder->culling));
    }
    const Rect eye = rect_of_cell(camera_cell_at(camera, camera_ground(camera)));
    return rect_overlaps(cells, lighting_cells(builder->culling)) ||
           (rect_overlaps(cells, rect_grown(eye, (int64_t)builder->parapet_reach + 1)) &&
            may_see(builder, least, most, (float)ROOM_REACH));
}

// By similar triangles, from the furthest wall in sight.
static float parapet_reach(const Culling *culling) {
    const Camera *camera = culling->camera;
    const float eye = camera->eye.y;
    if (!culling->sight || camera->plan->shape.weave == 0) {
        return 0;
    }
    const float furthest_wall = culling->sight->distance + 1;
    return fminf(furthest_wall * (LEVEL_HEIGHT + PARAPET_HEIGHT - eye) / (WALL_HEIGHT - eye) + 1,
                 camera->reach);
}

// With no grid, a rim of wall lies outside the picture, in the chunks at -1.
static Rect chunks_in_reach(const Camera *camera, const Source *source) {
    const Vec2d size = source_size(source);
    const Rect all =
        rect_divided((Rect){0, 0, (int64_t)size.x + 1, (int64_t)size.y + 1}, ROOM_CHUNK_SIDE);
    const Rect origin = {camera->origin.x / ROOM_CHUNK_SIDE, camera->origin.y / ROOM_CHUNK_SIDE, 1,
                         1};
    return rect_common(
        rect_grown(origin, (int64_t)ceilf((camera->reach + TORCH_REACH + (float)ROOM_REACH) /
                                          ROOM_CHUNK_SIDE)),
        rect_grown(all, plan_is_gridless(source->plan)));
}

bool room_list_build(DrawList *list, RoomCache *chunks, const Overlay *overlay, Culling culling,
                     StoreyView view, Error *error) {
    const Camera *camera = culling.camera;
    const Rect indices = chunks_in_reach(camera, chunks->source);
    Builder builder = {list, overlay, &culling, view, .parapet_reach = parapet_reach(&culling)};
    draw_list_begin(list, culling);
    list->is_indoors =
        view == STOREY_STAIRS_ONLY ||
        (view == STOREY_FROM_INSIDE && plan_storey_has_ceiling(camera->plan, camera->storey));
    for (Cell index = {.y = indices.y}; index.y < indices.y + indices.height; index.y++) {
        for (index.x = indices.x; index.x < indices.x + indices.width; index.x++) {
            builder.shift = (Point){(float)(index.x * ROOM_CHUNK_SIDE - camera->origin.x),
                                    (float)(index.y * ROOM_CHUNK_SIDE - camera->origin.y)};
            if (!chunk_may_matter(&builder, index)) {
                continue;
            }
            builder.chunk = room_cache_get(chunks, index, camera->storey);
            bool ok = builder.chunk != NULL;
            for (size_t i = 0; ok && i < builder.chunk->rooms.count; i++) {
                builder.room = &builder.chunk->rooms.items[i];
                ok = add_room(&builder);
            }
            if (!ok) {
                return FAIL_NO_MEMORY(error);
            }
        }
    }
    return (floor_marks_add_way(list, overlay) || FAIL_NO_MEMORY(error)) &&
           draw_list_finish(list, error);
}
