#include "cli/options/challenge_options.h"

#include "base/path.h"
#include "cli/command.h"
#include "cli/options/option_table.h"
#include "game/challenges/challenges.h"
#include "game/loading/game_link.h"

#include <string.h>

static Rules *rules_of(Options *options) {
    return &options->view.loop.game.rules;
}

// --gates and --pursuer add to the things of a link.
static void take_things(Rules *rules, Rules linked) {
    rules->gates = rules->gates ? rules->gates : linked.gates;
    rules->pursuer |= linked.pursuer;
    rules->pursuer_pace = linked.pursuer_pace;
}

static bool take_link(Options *options, Error *error) {
    if (options->argument_count != options->command->arguments_after_maze + 1 ||
        !(options->command->groups & GROUP_RECIPE) || path_exists(options->arguments[0])) {
        return true;
    }
    char *link = options->arguments[0];
    char *after_id = strchr(game_link_skip_address(link), '&');
    if (!game_link_names_challenge(link) && !(after_id && maze_id_resembles(link))) {
        return true;
    }
    Recipe recipe;
    Rules linked;
    if (!game_link_parse(link, &recipe, &linked, error)) {
        return false;
    }
    if (challenge_exists(linked.challenge)) {
        rules_of(options)->challenge = linked.challenge;
        options->arguments++;
        options->argument_count--;
    } else if (after_id) {
        take_things(rules_of(options), linked);
        *after_id = '\0';
    }
    return true;
}

bool challenge_options_resolve(Options *options, Error *error) {
    if (!take_link(options, error)) {
        return false;
    }
    const Challenge challenge = rules_of(options)->challenge;
    if (!challenge_exists(challenge)) {
        return true;
    }
    const char *key = challenge_key(challenge.kind);
    for (size_t i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        if (options->given[i] && option->group & (GROUP_RECIPE | GROUP_ENDS | GROUP_THINGS) &&
            strcmp(option->name, key) != 0) {
            return FAIL(error, "--%s decides the whole maze, so it cannot go with --%s", key,
                        option->name);
        }
    }
    options->recipe = challenge_recipe(challenge);
    options->recipe_option = key;
    options->has_seed = true;
    *rules_of(options) = challenge_rules(challenge);
    return true;
}
