// The options that make a game of a maze.
#include "cli/options/options.h"
#include "cli/options/values.h"
#include "game/challenges/challenges.h"

static bool take_level(Options *options, const char *value, Error *error) {
    return challenge_parse(CHALLENGE_LEVEL, value, &options->view.loop.game.rules.challenge, error);
}

static bool take_daily(Options *options, const char *value, Error *error) {
    return challenge_parse(CHALLENGE_DAILY, value, &options->view.loop.game.rules.challenge, error);
}

static bool take_gates(Options *options, const char *value, Error *error) {
    int32_t gates = 0;
    const bool ok = value_small_count(value, 0, MOST_GATES, &gates, error);
    options->view.loop.game.rules.gates = (uint8_t)gates;
    return ok;
}

static const Option game_table[] = {
    {"level", GROUP_RECIPE, "a level of the journey, from 1 to 24", .value = "N",
     .take = take_level},
    {"daily", GROUP_RECIPE, "that day's maze, by UTC: YYYY-MM-DD, or today", .value = "DATE",
     .take = take_daily},
    {"gates", GROUP_THINGS, "up to 6 locked gates, each with its key", .value = "N",
     .take = take_gates},
    {"pursuer", GROUP_THINGS, "something hunts you, where there are loops",
     FLAG(view.loop.game.rules.pursuer)},
};

const OptionTopic game_options = TOPIC("Games", game_table);
