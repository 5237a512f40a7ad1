// Days of the Gregorian calendar, by UTC.
#pragma once

#include "base/text.h"

// Counted from 1970-01-01, which is 0.
typedef int32_t Day;

typedef struct {
    int32_t year, month, day; // the last two count from 1
} Date;

typedef enum { MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY, WEEKDAYS } Weekday;

enum { SECONDS_A_DAY = 24 * 60 * 60 };

Day calendar_day(int64_t seconds_since_1970);
Day calendar_today(void);
Date calendar_date(Day day);
Weekday calendar_weekday(Day day);
const char *calendar_weekday_name(Day day);

// Both use YYYY-MM-DD. The second takes only real dates, from 1970 to 9999.
ShortText calendar_format(Day day);
bool calendar_take(const char **cursor, Day *day);
