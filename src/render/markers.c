#include "render/markers.h"

// A goal further off than this has its beacon drawn here, in the same direction.
#define BEACON_RANGE (VIEW_DISTANCE - 2.0f)

typedef enum { MARKER_BEAM, MARKER_GEM, MARKER_RING, MARKER_ARROW } MarkerKind;

typedef struct {
    Point point;
    float radius;
    float angle; // which way an arrow faces; where a gem is in its bobbing
    vec3s colour;
    float kind;
} Marker;

typedef struct {
    Marker markers[64];
    size_t count;
} MarkerList;

static void add(MarkerList *list, MarkerKind kind, Point point, float radius, float angle,
                Colour colour) {
    list->markers[list->count++] =
        (Marker){point, radius, angle, colour_vector(colour), (float)kind};
}

static void add_ring(MarkerList *list, const Camera *camera, Point point, Colour colour) {
    enum { OTHER_MARKERS = 3 };
    const float radius = 0.4f;
    if (list->count + OTHER_MARKERS < COUNT_OF(list->markers) &&
        camera_may_see(camera, point, point, radius)) {
        add(list, MARKER_RING, point, radius, 0, colour);
    }
}

static void add_beacon(MarkerList *list, const Camera *camera, Point goal, float seconds) {
    const Point eye = camera_ground(camera);
    const float distance = point_length(point_sub(goal, eye));
    const float shown_distance = fminf(distance, BEACON_RANGE);
    const Point foot = distance > BEACON_RANGE
                           ? point_along(eye, point_sub(goal, eye), BEACON_RANGE / distance)
                           : goal;
    add(list, MARKER_BEAM, foot, 0.16f + 0.028f * shown_distance, 0, COLOUR_GOAL);
    if (distance <= BEACON_RANGE) {
        add(list, MARKER_GEM, goal, 0.26f, seconds * GLM_PIf, COLOUR_GOAL);
    }
}

Instances markers_create(void) {
    return instances_create(sizeof(Marker));
}

void markers_draw(const Instances *instances, Programs *programs, const Scene *scene,
                  const Source *source, float seconds) {
    const Camera *camera = &scene->camera;
    const Ends *ends = &source->ends;
    MarkerList list = {.count = 0};
    add_ring(&list, camera, geometry_centre(source->grid, camera->origin, ends->start),
             COLOUR_START);
    for (size_t i = 0; i < ends->goal_count; i++) {
        add_ring(&list, camera, geometry_centre(source->grid, camera->origin, ends->goals[i]),
                 COLOUR_GOAL);
    }
    const Cell goal = ends_nearest_goal(ends, scene->pose.position.cell);
    add_beacon(&list, camera, geometry_centre(source->grid, camera->origin, goal), seconds);
    if (camera->eye.y > WALL_HEIGHT) {
        add(&list, MARKER_ARROW, camera->player, 0.36f * geometries[source->grid].pitch.y,
            scene->pose.facing, COLOUR_PLAYER);
    }
    uniform_float(programs_use(programs, PROGRAM_MARKER), "seconds", seconds);
    instances_draw(instances, list.markers, list.count);
}
