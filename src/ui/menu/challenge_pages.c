#include "ui/menu/challenge_pages.h"

#include "game/challenges/result_line.h"
#include "ui/hud/label.h"
#include "ui/menu/rows.h"

#include <inttypes.h>
#include <string.h>

enum { COPY_ROW = 1, ROWS_BEFORE_FOCUS = 3 };

// Where nothing is stored, as with --frames, there are no records.
static Records records_of(const Menu *menu) {
    const Records *stored = menu->context->platform.records;
    return stored ? *stored : (Records){.today = calendar_today()};
}

static Challenge open_challenge(const Menu *menu) {
    return game_challenge(menu->context->game);
}

static bool has_open_result(const Menu *menu, const Records *records) {
    return open_challenge(menu).kind == CHALLENGE_DAILY && records->current.finished;
}

void challenge_pages_turn_to(Menu *menu, MenuPage page) {
    const Records records = records_of(menu);
    const Challenge open = open_challenge(menu);
    Form *form = &menu->form;
    menu_turn_to(menu, page);
    if (page == PAGE_JOURNEY) {
        const int32_t level =
            open.kind == CHALLENGE_LEVEL ? open.number : records_next_level(&records);
        form->focus = (size_t)level - 1;
        form->first_shown = (size_t)max_i64(level - 1 - ROWS_BEFORE_FOCUS, 0);
    } else if (has_open_result(menu, &records) && menu->context->game->run.record.finished) {
        form->focus = COPY_ROW;
    }
}

static Label describe_stars(const Records *records) {
    return label("%" PRId32 " of %d stars", records_star_count(records),
                 STARS_A_LEVEL * LEVEL_COUNT);
}

static Label describe_streak(int32_t streak) {
    return label("%" PRId32 " day%s in a row", streak, streak == 1 ? "" : "s");
}

static Label describe_time(Record record) {
    return record.seconds > 0 ? label_time(record.seconds, true)
                              : label("%s", record.finished ? "with help" : "");
}

void challenge_pages_links(Menu *menu) {
    const Records records = records_of(menu);
    const int32_t streak = records_streak(&records);
    const bool begun = records_star_count(&records) > 0;
    if (form_button(&menu->form, "The journey...",
                    (begun ? describe_stars(&records) : label("%d levels", LEVEL_COUNT)).text)) {
        challenge_pages_turn_to(menu, PAGE_JOURNEY);
    }
    if (form_button(&menu->form, "The daily maze...",
                    records.days[0].finished && streak > 0 ? describe_streak(streak).text
                                                           : daily_kind(records.today)->title)) {
        challenge_pages_turn_to(menu, PAGE_DAILY);
    }
}

void challenge_pages_journey(Menu *menu) {
    const Records records = records_of(menu);
    Form *form = &menu->form;
    form_begin(form, "The journey: %s", describe_stars(&records).text);
    for (int32_t number = 1; number <= LEVEL_COUNT; number++) {
        const Record record = records.levels[number - 1];
        if (form_button(form, journey_level(number)->title, describe_time(record).text)) {
            menu_close_with(menu, game_command_to_open((Challenge){CHALLENGE_LEVEL, number}));
        }
        form_mark_level(form, number, record.stars);
    }
    rows_back(menu);
    if (form->focus < LEVEL_COUNT) {
        const Level *level = journey_level((int32_t)form->focus + 1);
        form_note(form, false,
                  "A star each for finishing, for %" PRIu32 " moves or fewer, and for %s or less. "
                  "A run with help earns none.",
                  level->par_moves, text_duration(level->par_seconds, false).text);
    }
}

static void day_row(Menu *menu, const Records *records, int32_t ago) {
    const Day day = records->today - ago;
    const Label time = describe_time(records->days[ago]);
    const char *title = ago == 0 ? "Today" : ago == 1 ? "Yesterday" : calendar_weekday_name(day);
    if (form_button(
            &menu->form, title,
            label("%s%s%s", daily_kind(day)->title, *time.text ? "  ·  " : "", time.text).text)) {
        menu_close_with(menu, game_command_to_open((Challenge){CHALLENGE_DAILY, day}));
    }
}

static void copy_row(Menu *menu, Day day, Record record) {
    if (record.finished && form_button(&menu->form, "Copy the result", calendar_format(day).text)) {
        ui_commands_add(menu->commands, (UiCommand){COMMAND_COPY_RESULT, .result = {day, record}});
        snprintf(menu->message, sizeof menu->message, "Copied %.900s",
                 result_line(day, record, "").text);
        *strrchr(menu->message, '#') = '\0'; // the message leaves out the link
    }
}

void challenge_pages_daily(Menu *menu) {
    const Records records = records_of(menu);
    const int32_t streak = records_streak(&records);
    form_begin(&menu->form, "The daily maze%s%s", streak > 0 ? ": " : "",
               streak > 0 ? describe_streak(streak).text : "");
    day_row(menu, &records, 0);
    if (has_open_result(menu, &records)) {
        copy_row(menu, open_challenge(menu).number, records.current);
    } else {
        copy_row(menu, records.today, records.days[0]);
    }
    for (int32_t ago = 1; ago < DAYS_LISTED && ago <= records.today; ago++) {
        day_row(menu, &records, ago);
    }
    rows_back(menu);
    form_note(&menu->form, false,
              "The same for everyone, and new at midnight, UTC. Finish each on its day for a "
              "streak. Your best run comes back as a ghost.");
}
