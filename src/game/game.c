#include "game/game.h"

#include "game/playback/playback.h"
#include "sim/scoring.h"

enum { MOVES_TO_LEAVE_THE_GOAL = 3 };

bool game_is_at_stake(const Game *game) {
    return challenge_exists(game_challenge(game)) && !game->run.record.finished &&
           scoring_is_unaided(&game->run, game_source(game));
}

Source *game_walls(const Game *game) {
    const Animation *animation = &game->animation;
    return animation->replay && !animation->finished ? &animation->replay->source
                                                     : game_source(game);
}

Source *game_routes(const Game *game) {
    Source *to_key = run_routes_to_key(&game->run);
    return to_key ? to_key : game_source(game);
}

bool game_shows_result(const Game *game) {
    const Run *run = &game->run;
    return run->record.finished && !run->result.dismissed &&
           run->walker.walked.moves < run->record.walked.moves + MOVES_TO_LEAVE_THE_GOAL;
}

bool game_is_still(const Game *game) {
    const bool pursued = game->run.encounters.pursuer.state != PURSUER_ASLEEP;
    return !animation_is_moving(&game->animation) && !playback_is_running(game->playback) &&
           !pursued && !editor_is_busy(&game->editor) && !game->run.touring &&
           point_length(game->run.walker.velocity) == 0;
}
