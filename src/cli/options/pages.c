// The options for worksheets, books and other series of mazes.
#include "cli/options/options.h"
#include "cli/options/values.h"

#include <math.h>
#include <string.h>

enum { MOST_MAZES = 100000 };

static const char *const paper_names[] = {[PAPER_A4] = "a4", [PAPER_LETTER] = "letter"};

static NameTable papers(void) {
    return NAME_TABLE(paper_names);
}

static bool take_count(Options *options, const char *value, Error *error) {
    return value_count(value, 1, MOST_MAZES, &options->count, error);
}

// Digits, with at most one point among them.
static bool take_decimal(const char **cursor, double *number) {
    char digits[32] = "";
    text_append(digits, sizeof digits, "%.*s", (int)strspn(*cursor, "0123456789."), *cursor);
    *cursor += strlen(digits);
    return value_is_real(digits, number);
}

static bool take_paper(Options *options, const char *value, Error *error) {
    enum { INCH = 72, LARGEST_PAGE = 200 * INCH }; // in points; PDF readers open nothing larger
    size_t index = 0;
    if (names_find(papers(), "paper", value, &index, error)) {
        options->page.paper = (Paper)index;
        return true;
    }
    const char *cursor = value;
    Vec2d size = {0, 0};
    const bool has_sides =
        take_decimal(&cursor, &size.x) && text_take(&cursor, "x") && take_decimal(&cursor, &size.y);
    cursor += *cursor == ' ';
    const double unit = text_take(&cursor, "in")   ? INCH
                        : text_take(&cursor, "mm") ? INCH / 25.4
                                                   : 0;
    if (!has_sides || unit == 0 || *cursor) {
        return FAIL(error, "%s; or write a size, such as 6x9in or 148x210mm", error->message);
    }
    size = (Vec2d){size.x * unit, size.y * unit};
    options->page.paper = PAPER_CUSTOM;
    options->page.custom_size = size;
    return (round(fmin(size.x, size.y)) >= INCH && round(fmax(size.x, size.y)) <= LARGEST_PAGE) ||
           value_refuse(value, "a page whose sides are from 1 to 200in (25.4 to 5080mm)", error);
}

static bool take_title(Options *options, const char *value, Error *error) {
    const char *end = value + strlen(value);
    size_t length = 0;
    for (const char *cursor = value; cursor < end; length++) {
        text_take_character(&cursor, end);
    }
    options->page.title = value;
    return length <= LONGEST_TITLE ||
           FAIL(error, "it has %zu characters, and a page has room for %d", length, LONGEST_TITLE);
}

static bool take_answers_per_page(Options *options, const char *value, Error *error) {
    options->page.answers_per_page = *value - '0';
    return (strlen(value) == 1 && strchr("12469", *value)) ||
           value_refuse(value, "1, 2, 4, 6 or 9", error);
}

static const Option page_table[] = {
    {"count", GROUP_ANSWER, "mazes from consecutive seeds: PDF pages, or files with {n} in OUT",
     .value = "N", .take = take_count},
    {"answer", GROUP_ANSWER, "also write it with its route", PATH("OUT2", answer)},
    {"paper", GROUP_DRAWING, "the size of a PDF's pages, as WxHin, WxHmm or a name",
     .value = "SIZE", .take = take_paper, .choices = papers, .needs = HAS_PAGES},
    {"title", GROUP_DRAWING, "of each page, as in a book; {n} is its number, and '' leaves it bare",
     .value = "TEXT", .take = take_title, .needs = HAS_PAGES},
    {"answers-per-page", GROUP_ANSWER, "1, 2, 4, 6 or 9; with no --answer, they end the book",
     .value = "N", .take = take_answers_per_page, .needs = HAS_PAGES},
};

const OptionTopic page_options = TOPIC("Worksheets and books", page_table);
