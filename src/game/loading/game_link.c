#include "game/loading/game_link.h"

#include <stdio.h>
#include <string.h>

GameLink game_link_format(const char *id, Rules rules) {
    GameLink link = {""};
    text_append(link.text, sizeof link.text, "%s", id);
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

static bool take_rule(const char **cursor, Rules *rules, Error *error) {
    uint64_t number = 0;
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
        return FAIL(error, "'%.*s' means nothing in a link; it can have gates=N and pursuer",
                    (int)min_i64((int64_t)strcspn(*cursor, "&"), 40), *cursor);
    }
    return true;
}

// Like an ID, it may have punctuation after it, from the sentence that it was copied out of.
bool game_link_parse(const char *text, Recipe *recipe, Rules *rules, Error *error) {
    const char *address_end = strrchr(text, '#');
    text = address_end ? address_end + 1 : text;
    const char *cursor = text + strcspn(text, "&");
    GameLink id;
    snprintf(id.text, sizeof id.text, "%.*s", (int)(cursor - text), text);
    *rules = (Rules){0};
    bool ok = maze_id_parse(id.text, recipe, error);
    while (ok && (text_take(&cursor, "&amp;") || text_take(&cursor, "&"))) {
        ok = take_rule(&cursor, rules, error);
    }
    return ok && (cursor[strspn(cursor, " \t\r\n.,;:!?)]>\"'`")] == '\0' ||
                  FAIL(error, "'%.40s' means nothing at the end of a link", cursor));
}
