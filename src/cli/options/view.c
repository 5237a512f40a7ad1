// The options that say what `play` and `render` show, and from where.
#include "cli/command.h"
#include "cli/options/values.h"
#include "scene/theme.h"

enum { LONGEST_RESOLUTION = 16384 };

static NameTable qualities(void) {
    return NAME_TABLE(quality_names);
}

static bool take_resolution(Options *options, const char *value, Error *error) {
    Cell size;
    if (!value_is_pair(value, "x", &size) || max_i64(size.x, size.y) > LONGEST_RESOLUTION) {
        return value_refuse(value, "a resolution: write WxH, with sides from 1 to 16384", error);
    }
    options->has_resolution = true;
    options->view.width = (int32_t)size.x;
    options->view.height = (int32_t)size.y;
    return true;
}

static bool take_hour(Options *options, const char *value, Error *error) {
    double hour = 0;
    if (!value_is_real(value, &hour) || hour < 0 || hour > 24) {
        return value_refuse(value, "an hour from 0 to 24, such as 7 or 18.5", error);
    }
    options->view.loop.view.has_hour = true;
    options->view.loop.view.hour = (float)hour;
    return true;
}

static void choose_quality(Options *options, size_t index) {
    options->view.has_quality = true;
    options->view.quality = (Quality)index;
}

static const char *why_no_hour(const Options *options) {
    const char *folder = NULL;
    Error error;
    const Theme *theme = theme_find(options->view.theme, &folder, &error);
    return command_is(options, "render") && theme && !theme->has_sun ? "in a theme with no sun"
                                                                     : NULL;
}

static const Option look_table[] = {
    {"theme", GROUP_VIEW | GROUP_DRAWING, "a folder of your own textures, or a name",
     PATH("NAME|DIR", view.theme), .choices = theme_names, .needs = HAS_TEXTURES},
    {"hour", GROUP_VIEW, "the time of day, 0 to 24 (default 9)", .value = "H", .take = take_hour,
     .why_unused = why_no_hour},
    {"quality", GROUP_VIEW, "by default it follows the frame time",
     CHOICE(qualities, choose_quality)},
    {"resolution", GROUP_VIEW, "in pixels (default 1280x720; a GIF, 640x360)", .value = "WxH",
     .take = take_resolution},
    {"no-hud", GROUP_VIEW, "leave out all text", FLAG(view.loop.no_hud)},
    {"no-minimap", GROUP_VIEW, "start with the minimap off", FLAG(view.loop.view.no_minimap)},
};

const OptionTopic look_options = TOPIC("The look", look_table);

static NameTable cameras(void) {
    return NAME_TABLE(camera_table);
}

static bool take_zoom(Options *options, const char *value, Error *error) {
    return value_small_count(value, 0, MAX_SIDE_SHIFT, &options->view.loop.view.map_zoom, error);
}

static bool take_at(Options *options, const char *value, Error *error) {
    GameOptions *game = &options->view.loop.game;
    game->has_at = true;
    return value_cell(value, &game->at, &game->at_third, error);
}

static bool take_facing(Options *options, const char *value, Error *error) {
    options->view.loop.game.has_facing = true;
    return value_is_real(value, &options->view.loop.game.facing_degrees) ||
           value_refuse(value, "a number of degrees", error);
}

static bool take_height(Options *options, const char *value, Error *error) {
    double height = 0;
    if (!value_is_real(value, &height) || height <= 0) {
        return value_refuse(value, "a height above 0, in cell edges", error);
    }
    options->view.loop.view.has_height = true;
    options->view.loop.view.height = (float)fmin(height, (double)FLT_MAX);
    return true;
}

static bool take_pitch(Options *options, const char *value, Error *error) {
    double degrees = 0;
    if (!value_is_real(value, &degrees) || fabs(degrees) > 90) {
        return value_refuse(value, "a pitch: write degrees from -90, straight down, to 90", error);
    }
    options->view.loop.view.has_pitch = true;
    options->view.loop.view.pitch = glm_rad((float)degrees);
    return true;
}

static void choose_camera(Options *options, size_t index) {
    options->view.loop.view.has_camera = true;
    options->view.loop.view.camera = (CameraMode)index;
}

static const char *why_no_camera(const Options *options) {
    return command_is(options, "render") && options_name_a_race(options) &&
                   !options->view.loop.game.carve && options->view.loop.view.camera != CAMERA_MAP
               ? "in a race, which is shown on the map"
               : NULL;
}

// --zoom and --hour can be useless only in `render`. In `play`, the player can open the map or
// change the theme later.
static const char *why_no_zoom(const Options *options) {
    return command_is(options, "render") && options->view.loop.view.camera != CAMERA_MAP &&
                   !options_name_a_race(options)
               ? "without --camera map"
               : NULL;
}

static const char *why_no_flight(const Options *options) {
    const ViewOptions *view = &options->view.loop.view;
    return view->has_camera && view->camera != CAMERA_FLY ? "with any camera but fly" : NULL;
}

static const char *why_no_place(const Options *options) {
    return options->view.loop.view.ascend ? "with --ascend" : why_no_flight(options);
}

static const char *why_no_standing(const Options *options) {
    return options->mouse || options->route ? "with --mouse or --route, which begin at the start"
                                            : NULL;
}

static const Option viewpoint_table[] = {
    {"camera", GROUP_VIEW, "where to look from", CHOICE(cameras, choose_camera),
     .why_unused = why_no_camera},
    {"at", GROUP_VIEW, "stand in this cell; X,Y,Z is upstairs", .value = "X,Y", .take = take_at,
     .why_unused = why_no_standing},
    {"facing", GROUP_VIEW, "look this way: clockwise, from 0 for up on the map", .value = "DEGREES",
     .take = take_facing, .why_unused = why_no_standing},
    {"ascend", GROUP_VIEW, "rise until the whole maze is in view", FLAG(view.loop.view.ascend),
     .why_unused = why_no_flight},
    {"height", GROUP_VIEW, "of the fly camera, in cell edges", .value = "X", .take = take_height,
     .why_unused = why_no_place},
    {"pitch", GROUP_VIEW, "of the fly camera: 0 is level, -90 straight down", .value = "DEGREES",
     .take = take_pitch, .why_unused = why_no_place},
    {"zoom", GROUP_VIEW, "of the map, in doublings from the whole maze", .value = "N",
     .take = take_zoom, .why_unused = why_no_zoom},
};

const OptionTopic viewpoint_options = TOPIC("The camera", viewpoint_table);
