#include "scene/compose_labels.h"

#include "game/playback/playback.h"
#include "scene/labels/label_placing.h"
#include "scene/labels/mouse_labels.h"
#include "scene/labels/search_labels.h"

// `lane` is 0, except on the further maps of a race.
static CellLabels labels_of(const Game *game, size_t lane) {
    const Animation *animation = &game->animation;
    const MouseSession *session = playback_session(game_playback_shown(game));
    if (session) {
        return mouse_labels(&session->mouse.markings);
    }
    return animation->shows_numbers ? search_labels(animation_lane(animation, lane))
                                    : (CellLabels){0};
}

bool compose_labels(Scene *scene, const Game *game, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < scene->storey_count; i++) {
        scene->floor_labels[i].count = 0;
        ok = labels_place_on_floor(&scene->floor_labels[i], labels_of(game, 0), &scene->font,
                                   scene->source, &scene->storeys[i].camera,
                                   scene->viewpoint.subject, scene->screen.height, error);
    }
    for (MapKind kind = 0; ok && kind < MAP_COUNT; kind++) {
        const MapView *map = &scene->maps[kind];
        scene->map_labels[kind].count = 0;
        if (!box_is_empty(map->box) && kind != MAP_REVIEW) {
            CellLabels labels = labels_of(game, map_lane(kind));
            labels.with_axes &= kind != MAP_MINI;
            ok = labels_place_on_map(&scene->map_labels[kind], labels, &scene->font, scene->source,
                                     map, error);
        }
    }
    return ok;
}
