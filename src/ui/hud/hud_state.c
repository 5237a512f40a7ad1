#include "ui/hud/hud_state.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define NOTICE_SECONDS 5.0
#define PASSING_SECONDS 1.5
#define CHARACTERS_READ_A_SECOND 15.0

static void drop_expired(HudState *hud) {
    size_t kept = 0;
    for (size_t i = 0; i < hud->notice_count; i++) {
        if (hud->notices[i].seconds_left > 0) {
            hud->notices[kept++] = hud->notices[i];
        }
    }
    hud->notice_count = kept;
}

void hud_state_notify(HudState *hud, const char *text, bool passing) {
    for (size_t i = 0; i < hud->notice_count; i++) {
        Notice *older = &hud->notices[i];
        const bool crowded_out = i == 0 && hud->notice_count == COUNT_OF(hud->notices);
        if (crowded_out || older->passing || strcmp(older->text, text) == 0) {
            older->seconds_left = 0;
        }
    }
    drop_expired(hud);
    Notice *notice = &hud->notices[hud->notice_count++];
    snprintf(notice->text, sizeof notice->text, "%s", text);
    notice->seconds_left = fmax(passing ? PASSING_SECONDS : NOTICE_SECONDS,
                                (double)strlen(text) / CHARACTERS_READ_A_SECOND);
    notice->passing = passing;
}

void hud_state_advance(HudState *hud, double seconds, bool player_has_moved) {
    hud->hints_left -= player_has_moved ? seconds : 0;
    for (size_t i = 0; i < hud->notice_count; i++) {
        hud->notices[i].seconds_left -= seconds;
    }
    drop_expired(hud);
}

const char *hud_state_notice(const HudState *hud) {
    return hud->notice_count > 0 ? hud->notices[hud->notice_count - 1].text : "";
}
