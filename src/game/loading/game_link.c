#include "game/loading/game_link.h"

#include "game/challenges/challenges.h"

#include <stdio.h>
#include <string.h>

#define PUNCTUATION " \t\r\n.,;:!?)]>\"'`"

GameLink game_link_format(const char *id, Rules rules) {
    GameLink link = {""};
    text_append(link.text, sizeof link.text, "%s", id);
    if (challenge_exists(rules.challenge)) {
        text_append(link.text, sizeof link.text, "&%s=%s", challenge_key(rules.challenge.kind),
                    challenge_value(rules.challenge).text);
        return link;
    }
    if (rules.gates > 0) {
        text_append(link.text, sizeof link.text, "&gates=%d", rules.gates);
    }
    if (rules.pursuer) {
        text_append(link.text, sizeof link.text, "&pursuer");
    }
    if (rules.pursuer && rules_pursuer_pace(rules) != USUAL_PURSUER_PACE) {
        text_append(link.text, sizeof link.text, "=%d", rules.pursuer_pace);
    }
    return link;
}

static ChallengeKind take_challenge_key(const char **cursor) {
    for (ChallengeKind kind = CHALLENGE_LEVEL; kind < CHALLENGE_KINDS; kind++) {
        const char *text = *cursor;
        if (text_take(&text, challenge_key(kind)) && text_take(&text, "=")) {
            *cursor = text;
            return kind;
        }
    }
    return CHALLENGE_NONE;
}

const char *game_link_skip_address(const char *text) {
    const char *address_end = strrchr(text, '#');
    return address_end ? address_end + 1 : text;
}

bool game_link_names_challenge(const char *text) {
    text = game_link_skip_address(text);
    while (*text && take_challenge_key(&text) == CHALLENGE_NONE) {
        text += strcspn(text, "&");
        if (!text_take(&text, "&amp;") && !text_take(&text, "&")) {
            return false;
        }
    }
    return *text != '\0';
}

static bool take_rule(const char **cursor, Rules *rules, Error *error) {
    uint64_t number = 0;
    const ChallengeKind kind = take_challenge_key(cursor);
    if (kind != CHALLENGE_NONE) {
        const size_t length = strcspn(*cursor, "&" PUNCTUATION);
        ShortText value;
        snprintf(value.text, sizeof value.text, "%.*s", (int)length, *cursor);
        *cursor += length;
        return challenge_parse(kind, value.text, &rules->challenge, error);
    }
    if (text_take(cursor, "gates=")) {
        if (!text_take_number(cursor, MOST_GATES, &number)) {
            return FAIL(error, "a link's gates must be a number from 0 to %d", MOST_GATES);
        }
        rules->gates = (uint8_t)number;
    } else if (text_take(cursor, "pursuer")) {
        if (text_take(cursor, "=") &&
            (!text_take_number(cursor, UINT8_MAX, &number) || number < SLOWEST_PURSUER_PACE)) {
            return FAIL(error, "a link's pursuer must have a pace from %d to %d, or none",
                        SLOWEST_PURSUER_PACE, UINT8_MAX);
        }
        rules->pursuer = true;
        rules->pursuer_pace = (uint8_t)number;
    } else {
        return FAIL(
            error,
            "'%.*s' means nothing in a link; it can have gates=N, pursuer, level=N or daily=DATE",
            (int)min_i64((int64_t)strcspn(*cursor, "&"), 40), *cursor);
    }
    return true;
}

// Like an ID, it may have punctuation after it, from the sentence that it was copied out of.
bool game_link_parse(const char *text, Recipe *recipe, Rules *rules, Error *error) {
    text = game_link_skip_address(text);
    const char *cursor = text;
    const bool has_id = take_challenge_key(&cursor) == CHALLENGE_NONE;
    cursor = text + (has_id ? strcspn(text, "&") : 0);
    GameLink id;
    snprintf(id.text, sizeof id.text, "%.*s", (int)(cursor - text), text);
    *rules = (Rules){0};
    bool ok = has_id ? maze_id_parse(id.text, recipe, error) : take_rule(&cursor, rules, error);
    while (ok && (text_take(&cursor, "&amp;") || text_take(&cursor, "&"))) {
        ok = take_rule(&cursor, rules, error);
    }
    if (ok && challenge_exists(rules->challenge)) {
        *recipe = challenge_recipe(rules->challenge);
        *rules = challenge_rules(rules->challenge);
    }
    return ok && (cursor[strspn(cursor, PUNCTUATION)] == '\0' ||
                  FAIL(error, "'%.40s' means nothing at the end of a link", cursor));
}
