// What each level and each day's maze is, and what it is called.
#pragma once

#include "game/challenges/daily.h"
#include "game/challenges/journey.h"
#include "generate/recipe.h"

static inline bool challenge_is_last_level(Challenge challenge) {
    return challenge.kind == CHALLENGE_LEVEL && challenge.number == LEVEL_COUNT;
}

// The rest need one that exists.
const Level *challenge_level(Challenge challenge);
Recipe challenge_recipe(Challenge challenge);
Rules challenge_rules(Challenge challenge);

// Whether that maze with those things really is the challenge that the rules name. `id` may be
// NULL.
bool challenge_matches(const char *id, Rules rules);

// For the player, such as "Level 4 · Mud".
void challenge_name(Challenge challenge, char *name, size_t size);

// Options, links and files name one by a key, `level` or `daily`, and a value: 4, or 2027-01-31.
const char *challenge_key(ChallengeKind kind);
ShortText challenge_value(Challenge challenge);
// Reads a value, which for a day may also be `today`. A refusal says what is wanted.
bool challenge_parse(ChallengeKind kind, const char *value, Challenge *challenge, Error *error);
