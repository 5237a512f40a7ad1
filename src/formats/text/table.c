#include "formats/text/table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    AsciiText *packed;
    Error *error;
    char *row;      // the one being gathered, in the packed text's content
    int32_t length; // of that row so far
    int32_t number; // of the line on which it began
    int32_t strays; // how many of its fields are no symbols
    bool in_list;   // a bracket has opened it, so it may run over several lines
    int64_t depth;  // of brackets
} Packer;

static bool end_row(Packer *packer) {
    // A row with a few bad fields is kept, so that it is refused with its place.
    const bool is_row = packer->length >= 3 && 5 * (int64_t)packer->strays <= packer->length;
    Line row = {packer->row, is_row ? packer->length : 0, .number = packer->number};
    while (row.length > 0 && row.text[row.length - 1] == ' ') {
        row.length--;
    }
    const bool has_fields = packer->length > 0;
    packer->row += row.length;
    packer->length = 0;
    packer->strays = 0;
    return !has_fields || ascii_add_line(packer->packed, row, packer->error);
}

static void add_symbol(Packer *packer, Symbol symbol, int32_t line_number) {
    packer->number = packer->length ? packer->number : line_number;
    packer->strays = (packer->length ? packer->strays : 0) + (symbol == 0);
    packer->row[packer->length++] = (char)(symbol ? symbol : SYMBOL_UNKNOWN);
}

// A string that is not one symbol is a whole row, as in ["###", "# #"], unless it is a word.
// The keys and values of an object are neither.
static bool add_string(Packer *packer, Line string, bool is_member) {
    int32_t letters = 0;
    for (int32_t i = 0; i < string.length; i++) {
        letters += islower(line_at(string, i)) && !memchr(string.text, string.text[i], (size_t)i);
    }
    const Symbol symbol =
        string.length ? symbol_of_field(&packer->packed->names, string.text, (size_t)string.length)
                      : ' ';
    const bool is_row =
        string.length >= 4 && !is_member && (!symbol || isdigit(line_at(string, 1)));
    if (!is_row || letters > 3) {
        add_symbol(packer, is_member ? 0 : symbol, string.number);
        return true;
    }
    packer->length = 0; // drops what came before, such as `maze =`
    for (int32_t i = 0; i < string.length; i++) {
        add_symbol(packer, line_at(string, i), string.number);
    }
    return end_row(packer);
}

static Symbol separator_of(Line line) {
    int64_t commas = 0;
    int64_t semicolons = 0;
    bool has_tab = false;
    for (int64_t column = line_indent(line); column < line.length; column++) {
        commas += line.text[column] == ',';
        semicolons += line.text[column] == ';';
        has_tab |= line.text[column] == '\t';
    }
    if (commas + semicolons > 0) {
        return commas >= semicolons ? ',' : ';';
    }
    return has_tab ? '\t' : ' ';
}

static bool is_bracket(Symbol symbol) {
    return symbol_is_among(symbol, "[]{}()");
}

// Only the innermost lists are rows. What stands between them is dropped.
static bool take_bracket(Packer *packer, Symbol bracket) {
    const bool opens = symbol_is_among(bracket, "[{(");
    packer->length = packer->in_list && !opens ? packer->length : 0;
    packer->in_list = opens;
    packer->depth = max_i64(0, packer->depth + (opens ? 1 : -1));
    return end_row(packer);
}

// Takes the quoted or bare field at `*column`, and moves past it.
static bool take_field(Packer *packer, Line line, Symbol separator, int32_t *column) {
    const char *begin = line.text + *column;
    const char *end = line.text + line.length;
    const char *quote = *begin == '"' || *begin == '\''
                            ? memchr(begin + 1, *begin, (size_t)(end - begin - 1))
                            : NULL;
    if (quote) {
        const char *before = begin > line.text + 1 && begin[-1] == ' ' ? begin - 1 : begin;
        const bool is_value = before > line.text && before[-1] == ':';
        *column = (int32_t)(quote + 1 - line.text);
        return add_string(packer,
                          (Line){begin + 1, (int32_t)(quote - begin - 1), .number = line.number},
                          is_value || line_at(line, *column) == ':');
    }
    const char *after = begin + 1;
    while (after < end && (Symbol)*after != separator && !isblank((uint8_t)*after) &&
           !is_bracket((Symbol)*after)) {
        after++;
    }
    *column = (int32_t)(after - line.text);
    add_symbol(packer, symbol_of_field(&packer->packed->names, begin, (size_t)(after - begin)),
               line.number);
    return true;
}

static bool pack_line(Packer *packer, Line line) {
    const Symbol separator = separator_of(line);
    bool field_is_due = true; // so that two separators in a row hold an empty field
    bool ok = true;
    for (int32_t column = 0; ok && column < line.length;) {
        const Symbol symbol = line_at(line, column);
        if (symbol == separator && separator != ' ') {
            if (field_is_due && !packer->in_list) {
                add_symbol(packer, ' ', line.number);
            }
            field_is_due = true;
            column++;
        } else if (isblank(symbol)) {
            column++;
        } else if (is_bracket(symbol)) {
            ok = take_bracket(packer, symbol);
            field_is_due = false;
            column++;
        } else {
            packer->strays += !field_is_due && separator != ' ' && packer->length > 0;
            ok = take_field(packer, line, separator, &column);
            field_is_due = false;
        }
    }
    if (packer->depth > 0 && !packer->in_list) {
        packer->length = 0; // a comment between two rows
    }
    if (line.length == 0 && packer->depth == 0) {
        return ascii_add_line(packer->packed, line, packer->error);
    }
    return ok && (packer->in_list || end_row(packer));
}

static bool spells(const AsciiText *packed, Symbol symbol, int64_t number) {
    const ShortText name = symbol_name(&packed->names, symbol);
    const char *cursor = name.text;
    uint64_t value = 0;
    return text_take_number(&cursor, INT32_MAX, &value) && value == (uint64_t)number;
}

// Whether a row counts 0, 1, 2 or 1, 2, 3 from `column` to its end.
static bool counts_columns(const AsciiText *packed, Line row, int64_t column) {
    const int64_t first = line_at(row, column) - '0';
    for (int64_t i = column; i < row.length; i++) {
        if (first > 1 || !spells(packed, line_at(row, i), first + i - column)) {
            return false;
        }
    }
    return row.length >= column + 4;
}

// Spreadsheets and pandas number the columns above a table, and perhaps the rows beside it.
static void drop_numbering(AsciiText *packed) {
    int64_t top = 0;
    while (top < packed->line_count && packed->lines[top].length == 0) {
        top++;
    }
    const Line heading = ascii_line(packed, top);
    const bool has_corner = line_at(heading, 0) == ' ';
    if (!counts_columns(packed, heading, has_corner)) {
        return;
    }
    packed->lines[top].length = 0;
    for (Line *row = &packed->lines[top + 1];
         has_corner && row < packed->lines + packed->line_count && row->length > 0; row++) {
        row->text++;
        row->length--;
    }
}

static bool is_solid(Line row) {
    SymbolCounts counts = {0};
    line_count_symbols(row, &counts);
    return 4 * counts.of[symbol_commonest(&counts, 0)] >= 3 * counts.total;
}

// An empty row between two of the same length is a slip, unless it parts two outer walls.
static void drop_empty_rows(AsciiText *packed) {
    Line *rows = packed->lines;
    int64_t kept = 0;
    for (int64_t i = 0; i < packed->line_count; i++) {
        const Line above = kept > 0 ? rows[kept - 1] : rows[i];
        const Line below = ascii_line(packed, i + 1);
        if (rows[i].length > 0 || above.length == 0 || above.length != below.length ||
            (is_solid(above) && is_solid(below))) {
            rows[kept++] = rows[i];
        }
    }
    packed->line_count = kept;
}

bool table_pack(const AsciiText *ascii, AsciiText *packed, Error *error) {
    size_t size = 1;
    for (int64_t line = 0; line < ascii->line_count; line++) {
        size += (size_t)ascii->lines[line].length;
    }
    *packed = (AsciiText){.name = ascii->name, .content = malloc(size), .names = ascii->names};
    Packer packer = {packed, error, .row = packed->content};
    bool ok = packed->content || FAIL_NO_MEMORY(error);
    for (int64_t line = 0; ok && line < ascii->line_count; line++) {
        ok = pack_line(&packer, ascii->lines[line]);
    }
    if (!ok || !end_row(&packer)) {
        return false;
    }
    drop_empty_rows(packed);
    drop_numbering(packed);
    return true;
}
