#include "cli/options/unused_options.h"

#include "cli/options/option_table.h"
#include "cli/series.h"
#include "cli/targets.h"
#include "cli/terminal.h"

#include <string.h>

// A route that is drawn depends on the ends and the terrain, even in a format that has neither.
static FormatTraits traits_shown(const Format *format, bool with_route) {
    if (!format) {
        return 0;
    }
    const bool draws_route = with_route && format->traits & HOLDS_ROUTE;
    return format->traits | (draws_route ? HOLDS_ENDS | HOLDS_TERRAIN : 0);
}

static void report_format(const char *name, const Format *format, FormatTraits needs) {
    char endings[128] = "";
    format_append_endings(needs, endings, sizeof endings);
    terminal_say("note: --%s does nothing for %s; it is for%s", name, format->name, endings);
}

static void check_against_formats(const Option *option, const Options *options) {
    const OutputFormats formats = options->command->outputs(options);
    // In `solve`, only the drawing options depend on the output format. The rest affect the search.
    if (command_is(options, "solve") && !(option->group & GROUP_DRAWING)) {
        return;
    }
    if (!formats.out) {
        terminal_say("note: --%s does nothing without -o", option->name);
        return;
    }
    FormatTraits shown = traits_shown(formats.out, options->solution || options->route);
    if (!(option->group & (GROUP_SOLUTION | GROUP_ROUTE))) { // an answer has its route anyway
        shown |= traits_shown(formats.answer, true);
    }
    if (option->needs && !(shown & option->needs)) {
        report_format(option->name, formats.out, option->needs);
    }
}

static void check_number_mark(const Option *option, const Options *options) {
    const char *path = option_path(option, options);
    const bool is_output = !option->reads && !option->choices;
    if (is_output && !(options->command->groups & GROUP_ANSWER && series_is_wanted(options)) &&
        strstr(path, NUMBER_MARK)) {
        terminal_say("note: " NUMBER_MARK " stays as it is in %s; only %s numbers files", path,
                     options->command->groups & GROUP_ANSWER ? "--count"
                                                             : "--count of generate and convert");
    }
}

static void check_pages(const Options *options, OutputFormats formats) {
    const bool out_has_pages = formats.out && formats.out->traits & HAS_PAGES;
    const bool answer_has_pages = formats.answer && formats.answer->traits & HAS_PAGES;
    if (!out_has_pages && !answer_has_pages) {
        return;
    }
    char missing[128] = "";
    pdf_list_missing_characters(options->page.title ? options->page.title : "", missing,
                                sizeof missing);
    if (*missing) {
        terminal_say("note: the font lacks some characters of --title, which show as boxes:%s",
                     missing);
    }
    const char *answers = options->answer ? options->answer : options->out;
    const bool is_split = answers && series_is_wanted(options) && strstr(answers, NUMBER_MARK);
    if (options->page.answers_per_page > 0 &&
        (is_split || (options->answer && !answer_has_pages))) {
        terminal_say("note: --answers-per-page does nothing unless the answers go into one PDF");
    }
}

void unused_options_report(const Options *options) {
    OutputsFunction *outputs = options->command->outputs;
    for (size_t i = 0; option_at(i); i++) {
        const Option *option = option_at(i);
        if (!options->given[i]) {
            continue;
        }
        const char *reason = option->why_unused ? option->why_unused(options) : NULL;
        if (reason) {
            terminal_say("note: --%s does nothing %s", option->name, reason);
        }
        if (outputs) {
            check_against_formats(option, options);
        }
        if (option->is_path) {
            check_number_mark(option, options);
        }
    }
    if (outputs) {
        check_pages(options, outputs(options));
    }
    const Format *answer = outputs ? outputs(options).answer : NULL;
    if (answer && !(answer->traits & HOLDS_ROUTE)) {
        terminal_say("note: %s has no route in it, as %s cannot hold one", options->answer,
                     answer->name);
    }
}
