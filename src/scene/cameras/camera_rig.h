// Holds the state of every camera, knows which one is in use, and glides from one to the next.
#pragma once

#include "scene/cameras/chase_camera.h"
#include "scene/cameras/fly_camera.h"
#include "scene/cameras/overhead_camera.h"
#include "scene/cameras/storeys_camera.h"

// In the order that the camera key goes through them. The map lies over whichever was before it.
typedef enum {
    CAMERA_WALK,
    CAMERA_FLY,
    CAMERA_OVERHEAD,
    CAMERA_CHASE,
    CAMERA_STOREYS,
    CAMERA_MAP,
    CAMERA_COUNT
} CameraMode;

typedef struct {
    const char *name;
    const char *introduction; // shown on changing to it
} CameraInfo;

extern const CameraInfo camera_table[CAMERA_COUNT];

static inline bool camera_suits(CameraMode mode, const FloorPlan *plan) {
    return mode != CAMERA_STOREYS || plan_has_storeys(plan);
}

// What the cameras need to know, for one frame.
typedef struct {
    const Source *walls;
    Pose player;
    bool player_is_walking;
    const Animation *animation;
    float field_of_view;
    bool reduced_motion;
    bool hidden;    // by the full map
    Insets margins; // as in a Viewpoint
    float aspect;   // of what they leave
    float screen_aspect;
} CameraInputs;

typedef struct {
    CameraMode mode; // never the map
    FlyCamera fly;
    OverheadCamera overhead;
    ChaseCamera chase;
    StoreysCamera storeys;
    float settle_seconds; // until the player counts as standing still
    Viewpoint glide_from;
    float glide_left; // from 1 to 0
} CameraRig;

CameraRig camera_rig_create(CameraMode mode, const CameraInputs *inputs);
void camera_rig_change(CameraRig *rig, CameraMode mode, const CameraInputs *inputs);

void camera_rig_ascend(CameraRig *rig, const CameraInputs *inputs);

// Each step brings a camera that can zoom a little closer.
void camera_rig_zoom(CameraRig *rig, int32_t steps, const CameraInputs *inputs);

// Only the fly camera uses `intent`.
bool camera_rig_advance(CameraRig *rig, const CameraInputs *inputs, Intent intent, float seconds,
                        Error *error);

Viewpoint camera_rig_viewpoint(const CameraRig *rig, const CameraInputs *inputs);

// Whether the view would go on changing with no input and a player at rest.
bool camera_rig_is_moving(const CameraRig *rig, const CameraInputs *inputs);
