#include "game/challenges/challenges.h"

#include "generate/maze_id.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const Level *challenge_level(Challenge challenge) {
    assert(challenge_exists(challenge));
    return challenge.kind == CHALLENGE_LEVEL ? journey_level(challenge.number)
                                             : daily_kind(challenge.number);
}

Recipe challenge_recipe(Challenge challenge) {
    Recipe recipe;
    Error unused; // the tests open every ID in the tables
    maze_id_parse(challenge_level(challenge)->id, &recipe, &unused);
    if (challenge.kind == CHALLENGE_DAILY) {
        recipe.seed = daily_seed(challenge.number);
    }
    return recipe;
}

Rules challenge_rules(Challenge challenge) {
    Rules rules = challenge_level(challenge)->rules;
    rules.challenge = challenge;
    return rules;
}

bool challenge_matches(const char *id, Rules rules) {
    const Recipe recipe = challenge_recipe(rules.challenge);
    return id && strcmp(id, maze_id_format(&recipe).text) == 0 &&
           rules_equal(rules, challenge_rules(rules.challenge));
}

void challenge_name(Challenge challenge, char *name, size_t size) {
    snprintf(name, size, "%s %s · %s", challenge.kind == CHALLENGE_LEVEL ? "Level" : "Daily",
             challenge_value(challenge).text, challenge_level(challenge)->title);
}

const char *challenge_key(ChallengeKind kind) {
    assert(kind != CHALLENGE_NONE);
    return kind == CHALLENGE_LEVEL ? "level" : "daily";
}

ShortText challenge_value(Challenge challenge) {
    return challenge.kind == CHALLENGE_DAILY ? calendar_format(challenge.number)
                                             : text_grouped((uint64_t)challenge.number);
}

static bool parse_level(const char *value, int32_t *level, Error *error) {
    const char *cursor = value;
    uint64_t number = 0;
    if (!text_take_number(&cursor, LEVEL_COUNT, &number) || number == 0 || *cursor) {
        return FAIL(error, "'%.100s' is not a level: the journey has levels 1 to %d", value,
                    LEVEL_COUNT);
    }
    *level = (int32_t)number;
    return true;
}

static bool parse_day(const char *value, Day *day, Error *error) {
    const char *cursor = value;
    *day = calendar_today();
    return ((text_take(&cursor, "today") || calendar_take(&cursor, day)) && !*cursor) ||
           FAIL(error,
                "'%.100s' is not a date: write today, or YYYY-MM-DD with a year from 1970 to 9999",
                value);
}

bool challenge_parse(ChallengeKind kind, const char *value, Challenge *challenge, Error *error) {
    *challenge = (Challenge){kind, 0};
    return (kind == CHALLENGE_LEVEL ? parse_level : parse_day)(value, &challenge->number, error);
}
