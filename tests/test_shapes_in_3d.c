// Walking, flying and meshing, on every shape that has a stored plan.
#include "maze/mesh.h"
#include "playing.h"
#include "sim/tour.h"

#include <stdlib.h>

enum { LATTICES = 2, VARIANTS = 4, MOST_FACES = 1 << 14 };

static size_t maze_count(void) {
    return (shape_choice_count() - LATTICES) * VARIANTS;
}

// Half have loops, which leave posts and walls standing free. Half of those with storeys are hex.
static OpenMaze nth_maze(size_t n) {
    Recipe recipe = recipe_of_shape(LATTICES + n / VARIANTS, 130, n);
    recipe.braid = n % 2 ? 900 : 0;
    if (recipe.storeys > 1 && n % VARIANTS >= 2) {
        recipe.tessellation = &hex_tessellation;
    }
    return maze_of(recipe);
}

typedef struct {
    const Maze *maze;
    Position at;
    float least;
} Probe;

// Takes arcs in short pieces, and so shares no code with collision.
static void probe_room(void *context, Cell cell) {
    Probe *probe = context;
    const Room room = plan_room(probe->maze->plan, probe->at.cell, cell);
    for (Direction side = 0; room_kind_is_cell(room.kind) && side < room.sides; side++) {
        const bool is_beneath_a_slope =
            plan_room_kind(probe->maze->plan, probe->at.cell) > ROOM_UNDERPASS &&
            !cell_equal(cell, probe->at.cell);
        if (maze_is_open(probe->maze, maze_index(probe->maze, cell), side) || is_beneath_a_slope) {
            continue;
        }
        const Edge edge = room_edge(&room, side);
        const int32_t pieces = 2 * edge_piece_count(edge);
        for (int32_t i = 0; i < pieces; i++) {
            const Point away =
                point_from_segment(probe->at.offset, edge_point(edge, (float)i / (float)pieces),
                                   edge_point(edge, (float)(i + 1) / (float)pieces));
            probe->least = fminf(probe->least, point_length(away));
        }
    }
}

// To the middle line of the nearest wall on its level.
static float clearance_of(const Source *source, Position at) {
    const Vec2d point = plan_coordinates(source->plan, at);
    Probe probe = {source_cells(source), at, INFINITY};
    plan_visit(source->plan, plan_level(source->plan, at.cell),
               extent_grown((Extent){point, point}, ROOM_REACH), (CellVisitor){probe_room, &probe});
    return probe.least;
}

static float height_above_ground(const FloorPlan *plan, Position at) {
    return LEVEL_HEIGHT * (float)plan_storey(plan, at.cell) + position_floor_height(plan, at);
}

// Returns whether the walker has changed level.
static bool require_sound_step(const Source *source, Position before, Position after, bool probe) {
    const FloorPlan *plan = source->plan;
    const float distance = point_length(position_difference(plan, before, after));
    REQUIRE(room_kind_is_cell(plan_room_kind(plan, after.cell)));
    REQUIRE(position_side_passed(plan, after) == NO_DIRECTION);
    REQUIRE(fabsf(height_above_ground(plan, after) - height_above_ground(plan, before)) <=
            distance + 1e-3f);
    REQUIRE(!probe || clearance_of(source, after) > CLEARANCE - 0.01f);
    return plan_level(plan, before.cell) != plan_level(plan, after.cell);
}

static Cell random_cell(const FloorPlan *plan, Random *random, RoomKind least) {
    for (;;) {
        const Cell cell = {(int64_t)random_below(random, (uint64_t)plan->bounds.width),
                           (int64_t)random_below(random, (uint64_t)plan->bounds.height)};
        if (plan_room_kind(plan, cell) >= least) {
            return cell;
        }
    }
}

TEST(random_running_never_falls_or_nears_a_wall) {
    for (size_t n = 0; n < maze_count(); n++) {
        OpenMaze maze = nth_maze(n);
        const FloorPlan *plan = maze.source->plan;
        Random random = random_from_seed(n);
        uint64_t moves = 0;
        uint64_t climbs = 0;
        for (int32_t start = 0; start < 8; start++) {
            Walker walker;
            REQUIRE(walker_create(
                &walker, maze.source,
                random_cell(plan, &random, plan->levels > 1 ? ROOM_RAMP : ROOM_PLAIN), &fault));
            Point wish = {0, 0};
            for (int32_t step = 0; step < 900; step++) {
                if (step % 60 == 0) {
                    wish = point_scale(facing_direction(random_between(&random, 0, 7)),
                                       step == 600 ? 5 * RUN_SPEED : RUN_SPEED);
                }
                REQUIRE(walker_step(&walker, wish, 0, &fault));
                climbs += require_sound_step(maze.source, walker.earlier.position,
                                             walker.pose.position, step % 6 == 0);
            }
            moves += walker.walked.moves;
            walker_destroy(&walker);
        }
        REQUIRE(moves > 20 && (climbs > 0) == (plan->levels > 1));
        open_maze_close(&maze);
    }
}

TEST(the_tour_never_sticks_or_wastes_a_move) {
    for (size_t n = 0; n < maze_count(); n++) {
        OpenMaze maze = nth_maze(n);
        Source *source = maze.source;
        Walker walker;
        REQUIRE(source_find_routes(source, NO_PROGRESS, &fault) &&
                walker_create(&walker, source, source->ends.start, &fault));
        const uint64_t moves =
            source_visit_way(source, source->ends.start, UINT64_MAX, (RouteVisitor){0});
        for (uint64_t step = 0; !ends_is_goal(&source->ends, walker.pose.position.cell); step++) {
            REQUIRE(step < 200 * moves && tour_step(&walker, walker.source, &fault));
            require_sound_step(source, walker.earlier.position,
                               walker_pose_between(&walker, 0.5f).position, false);
        }
        assert_int_equal(walker.walked.moves, moves);
        walker_destroy(&walker);
        open_maze_close(&maze);
    }
}

TEST(the_fly_camera_enters_no_wall_stair_or_bridge) {
    for (size_t n = 0; n < maze_count(); n += 2) {
        OpenMaze maze = nth_maze(n);
        const FloorPlan *plan = maze.source->plan;
        Random random = random_from_seed(n);
        FlyCamera fly = fly_camera_create(
            plan, (Pose){.position.cell = random_cell(plan, &random, ROOM_PLAIN)});
        int32_t frames_among_walls = 0;
        for (int32_t frame = 0; frame < 2500; frame++) {
            if (frame % 40 == 0) {
                const Position aim = {.cell = random_cell(plan, &random, ROOM_PLAIN)};
                fly.pose.facing =
                    direction_facing(position_difference(plan, fly.pose.position, aim));
                fly.pose.pitch = random_between(&random, -0.9f, 0.5f);
            }
            REQUIRE(fly_camera_advance(&fly, maze.source, (Intent){.forward = 1}, (float)FRAME,
                                       &fault));
            if (fly.height < CLEAR_OF_WALLS) {
                const RoomKind kind = plan_room_kind(plan, fly.pose.position.cell);
                REQUIRE(kind == ROOM_PLAIN || (kind == ROOM_UNDERPASS && fly.height < WALL_HEIGHT));
                REQUIRE(frame % 6 != 0 ||
                        clearance_of(maze.source, fly.pose.position) > 0.9f * CLEARANCE);
                frames_among_walls++;
            }
        }
        REQUIRE(frames_among_walls > 200);
        open_maze_close(&maze);
    }
}

// The ends of a storey's walls, in the plan's coordinates.
typedef struct {
    Mesher mesher;
    Vec2d beginnings[MOST_FACES], ends[MOST_FACES];
    size_t count;
} Outlines;

static void note_face(void *context, const MeshFace *face) {
    Outlines *outlines = context;
    if (face->base <= 0) {
        REQUIRE(outlines->count < MOST_FACES);
        outlines->beginnings[outlines->count] =
            vec2d_add_scaled(outlines->mesher.origin, vec2d_of(face->from), 1);
        outlines->ends[outlines->count++] =
            vec2d_add_scaled(outlines->mesher.origin, vec2d_of(face->to), 1);
    }
}

static void require_upward(void *context, const MeshQuad *quad) {
    (void)context;
    const float area = point_cross(point_sub(quad->outline[2], quad->outline[0]),
                                   point_sub(quad->outline[3], quad->outline[1]));
    REQUIRE(quad->surface == MESH_RISER || (quad->surface == MESH_CEILING ? area < 0 : area > 0));
}

static void mesh_from_own_origin(void *context, Cell cell) {
    Outlines *outlines = context;
    outlines->mesher.origin = (Vec2d){(double)(cell.x % 3 * 8), (double)(cell.y % 2 * 8)};
    mesh_room(&outlines->mesher, cell);
}

static int compare_points(const void *first, const void *second) {
    const Vec2d *a = first;
    const Vec2d *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

TEST(every_face_begins_exactly_where_another_ends) {
    static Outlines outlines;
    for (size_t n = 0; n < maze_count(); n++) {
        OpenMaze maze = nth_maze(n);
        const FloorPlan *plan = maze.source->plan;
        outlines.mesher = (Mesher){source_cells(maze.source),
                                   {0, 0},
                                   WALL_THICKNESS,
                                   WALL_HEIGHT,
                                   note_face,
                                   require_upward,
                                   .context = &outlines};
        for (int32_t level = 0; level < plan->levels; level++) {
            outlines.count = 0;
            plan_visit(plan, level, plan->patch.extent,
                       (CellVisitor){mesh_from_own_origin, &outlines});
            REQUIRE(outlines.count > 50 || (plan->shape.weave > 0 && level == 1));
            qsort(outlines.beginnings, outlines.count, sizeof(Vec2d), compare_points);
            qsort(outlines.ends, outlines.count, sizeof(Vec2d), compare_points);
            for (size_t i = 0; i < outlines.count; i++) {
                REQUIRE(vec2d_equal(outlines.beginnings[i], outlines.ends[i]));
            }
        }
        open_maze_close(&maze);
    }
}

TEST(only_a_maze_with_storeys_has_their_camera_and_it_shows_them_all) {
    for (uint32_t storeys = 1; storeys <= MOST_STOREYS; storeys += MOST_STOREYS - 1) {
        Recipe recipe = recipe_of(GRID_SQUARE, 5, 5, 1);
        recipe.storeys = storeys;
        begin_game(maze_of(recipe), (LoopOptions){.view.camera = CAMERA_CHASE});
        press(ACTION_CAMERA);
        play(NO_KEYS, 90);
        compose();
        REQUIRE(loop.view.map_shown == (storeys == 1));
        assert_int_equal(loop.scene.storey_count, storeys == 1 ? 0 : storeys);
        for (size_t i = 0; i < loop.scene.storey_count; i++) {
            REQUIRE(loop.scene.storeys[i].floors.count >= 24);
        }
        end_game();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_running_never_falls_or_nears_a_wall),
        cmocka_unit_test(the_tour_never_sticks_or_wastes_a_move),
        cmocka_unit_test(the_fly_camera_enters_no_wall_stair_or_bridge),
        cmocka_unit_test(every_face_begins_exactly_where_another_ends),
        cmocka_unit_test(only_a_maze_with_storeys_has_their_camera_and_it_shows_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
