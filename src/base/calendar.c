#include "base/calendar.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12 };

static int32_t leap_years_before(int32_t year) {
    return (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
}

static Day new_year(int32_t year) {
    return 365 * (year - FIRST_YEAR) + leap_years_before(year) - leap_years_before(FIRST_YEAR);
}

static int32_t days_in_month(int32_t year, int32_t month) {
    static const int32_t lengths[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return lengths[month - 1] + (month == 2 && new_year(year + 1) - new_year(year) > 365);
}

Day calendar_day(int64_t seconds_since_1970) {
    return (Day)(max_i64(seconds_since_1970, 0) / SECONDS_A_DAY);
}

Day calendar_today(void) {
    return calendar_day(time(NULL));
}

Date calendar_date(Day day) {
    assert(day >= 0);
    Date date = {FIRST_YEAR + day / 366, 1, 0};
    while (new_year(date.year + 1) <= day) {
        date.year++;
    }
    date.day = day - new_year(date.year) + 1;
    while (date.day > days_in_month(date.year, date.month)) {
        date.day -= days_in_month(date.year, date.month++);
    }
    return date;
}

Weekday calendar_weekday(Day day) {
    return (Weekday)((day + THURSDAY) % WEEKDAYS);
}

const char *calendar_weekday_name(Day day) {
    static const char *const names[WEEKDAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                "Friday", "Saturday", "Sunday"};
    return names[calendar_weekday(day)];
}

ShortText calendar_format(Day day) {
    const Date date = calendar_date(day);
    ShortText text = {""};
    text_append(text.text, sizeof text.text, "%04" PRId32 "-%02" PRId32 "-%02" PRId32, date.year,
                date.month, date.day);
    return text;
}

static bool take_field(const char **cursor, int32_t least, int32_t most, int32_t *field) {
    uint64_t number = 0;
    const bool taken = text_take_number(cursor, (uint64_t)most, &number);
    *field = (int32_t)number;
    return taken && *field >= least;
}

bool calendar_take(const char **cursor, Day *day) {
    const char *text = *cursor;
    Date date;
    if (!take_field(&text, FIRST_YEAR, LAST_YEAR, &date.year) || !text_take(&text, "-") ||
        !take_field(&text, 1, MONTHS, &date.month) || !text_take(&text, "-") ||
        !take_field(&text, 1, days_in_month(date.year, date.month), &date.day)) {
        return false;
    }
    *day = new_year(date.year) + date.day - 1;
    for (int32_t month = 1; month < date.month; month++) {
        *day += days_in_month(date.year, month);
    }
    *cursor = text;
    return true;
}
