#include "game/challenges/daily.h"

static const Level kinds[WEEKDAYS] = {
    [MONDAY] = {"Hedges", "wilson-square-14x14-s0",
                .line = "Everyone has this same maze today. There is a new one at midnight, UTC."},
    [TUESDAY] = {"Hexes", "kruskal-hex-12x12-s0", .line = "On Tuesdays every cell has six sides."},
    [WEDNESDAY] = {"Bridges", "wilson-square-14x14-s0-w600",
                   .line = "Wednesday's passages cross over and under one another."},
    [THURSDAY] = {"Rings", "hunt-and-kill-round-8-s0",
                  .line = "Thursday's maze is round, with the beacon at its centre."},
    [FRIDAY] = {"Gates", "kruskal-square-13x13-s0", .rules.gates = 2, .theme = "dungeon",
                .line = "Friday's maze has two locked gates, and a key for each."},
    [SATURDAY] = {"Storeys", "wilson-square-9x9-s0-n3",
                  .line = "Saturday's beacon is two flights of stairs above you."},
    [SUNDAY] = {"Tag", "wilson-organic-15x15-s0-b600", .rules.pursuer = true, .theme = "garden",
                .hour = DUSK,
                .line = "On Sundays the pursuer is out. It never comes into a dead end."},
};

const Level *daily_kind(Day day) {
    return &kinds[calendar_weekday(day)];
}

uint64_t daily_seed(Day day) {
    const Date date = calendar_date(day);
    return ((uint64_t)date.year * 100 + (uint64_t)date.month) * 100 + (uint64_t)date.day;
}
