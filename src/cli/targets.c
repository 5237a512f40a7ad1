#include "cli/targets.h"

#include "base/path.h"
#include "cli/series.h"
#include "cli/writing.h"
#include "formats/model/model.h"
#include "formats/theme_pictures.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char number_mark[] = NUMBER_MARK;

static bool is_numbered(const Target *target, const Options *options) {
    return series_is_wanted(options) && strstr(target->pattern, number_mark);
}

static PathText path_for(const Target *target, const Options *options, uint64_t number) {
    PathText path = {""};
    const char *rest = target->pattern;
    for (const char *mark = NULL; series_is_wanted(options) && (mark = strstr(rest, number_mark));
         rest = mark + strlen(number_mark)) {
        text_append(path.text, sizeof path.text, "%.*s%" PRIu64, (int)(mark - rest), rest, number);
    }
    text_append(path.text, sizeof path.text, "%s", rest);
    return path;
}

// The shape that an ID or the options ask for. That of a file is checked once it is open.
static Shape expected_shape(const Options *options) {
    Recipe recipe;
    const bool is_id = command_parse_id(command_only_argument(options), &recipe);
    return recipe_shape(is_id ? &recipe : &options->recipe);
}

// A shape that cannot be made at all is left for its recipe to refuse.
static bool check_before_opening(const Format *format, const Options *options, Error *error) {
    const Shape shape = expected_shape(options);
    const Export export = writing_export(options, NULL);
    return format_check_export(format, shape, &export, error) &&
           (!(format->traits & HAS_TEXTURES) || !export.theme ||
            theme_check_choice(export.theme, error)) &&
           (!(format->traits & HAS_HEIGHT) || !shape_check(shape, &(Error){0}) ||
            model_check_shape(shape, export.window, error));
}

static bool add_target(Targets *targets, const char *pattern, bool with_route,
                       const char *format_name, Error *error) {
    assert(targets->count < COUNT_OF(targets->list));
    const Options *options = targets->options;
    const Format *format = command_output_format(options, format_name, pattern, error);
    if (!format || !check_before_opening(format, options, error)) {
        return false;
    }
    Target *target = &targets->list[targets->count++];
    *target = (Target){pattern, with_route, .file = {.format = format, .path = target->path.text}};
    target->file.maze_count = is_numbered(target, options) ? 1 : targets->maze_count;
    if (options->page.answers_per_page > 0 && format->traits & HAS_PAGES && !with_route &&
        !options->answer && !is_numbered(target, options)) {
        targets->ends_with_answers = true;
        target->file.maze_count *= 2;
    }
    return target->file.maze_count == 1 || format->traits & HAS_PAGES ||
           FAIL(error,
                "%s: only a PDF holds several mazes; name a .pdf, or put {n} in the name for "
                "a file each, as in maze-{n}.%s",
                path_is_standard(pattern) ? "standard output" : pattern, format->name);
}

// --format names the format of OUT. It also applies to the answer file, if that has the same ending
// as OUT or an unknown one.
static const char *answer_format_name(const Options *options, const char *out) {
    const char *ending = path_extension(options->answer);
    size_t index = 0;
    Error unknown;
    const bool has_own_format = strcasecmp(ending, path_extension(out)) != 0 &&
                                names_find(format_names(), "ending", ending, &index, &unknown);
    return has_own_format ? NULL : options->format;
}

// Every name in a series is checked, since the series m{n} and m1{n} first collide at m11.
static bool claim_files(const Targets *targets, const Options *options, Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < targets->count; i++) {
        const Target *target = &targets->list[i];
        const uint64_t count = is_numbered(target, options) ? targets->maze_count : 1;
        for (uint64_t number = 1; ok && number <= count; number++) {
            ok = file_guard_claim(options->files, path_for(target, options, number).text, error);
        }
    }
    return ok;
}

OutputFormats targets_outputs(const Options *options) {
    const char *out = options->out ? options->out : "-";
    Error ignored;
    return (OutputFormats){format_for_output(options->format, out, &ignored),
                           options->answer ? format_for_output(answer_format_name(options, out),
                                                               options->answer, &ignored)
                                           : NULL};
}

bool targets_choose(Targets *targets, const Options *options, const char *out, Error *error) {
    *targets = (Targets){options, .maze_count = series_length(options)};
    return add_target(targets, out,
                      options->solution || options->route ||
                          (options->style == STYLE_ORIGINAL && !options->answer),
                      options->format, error) &&
           (!options->answer ||
            add_target(targets, options->answer, true, answer_format_name(options, out), error)) &&
           claim_files(targets, options, error);
}

bool targets_prepare(Targets *targets, const OpenMaze *maze, uint64_t number, Error *error) {
    Export export = writing_export(targets->options, maze);
    for (size_t i = 0; i < targets->count; i++) {
        Target *target = &targets->list[i];
        target->path = path_for(target, targets->options, number);
        export.with_route = target->with_route;
        if (!export_file_prepare(&target->file, &export, error)) {
            return false;
        }
        if (!targets->announced) {
            writing_announce(&target->file);
        }
    }
    targets->announced = true;
    return true;
}

// Writes to each target, with its route if that target or `as_answer` asks for it.
static bool write_all(Targets *targets, const OpenMaze *maze, PageOptions page, bool as_answer,
                      Error *error) {
    Export export = writing_export(targets->options, maze);
    export.page = page;
    bool ok = writing_flood(targets->options, &export, error);
    for (size_t i = 0; ok && i < targets->count; i++) {
        ExportFile *file = &targets->list[i].file;
        const GivenRoute *given = i == 0 && !as_answer ? targets->given_route : NULL;
        export.route = given ? &given->route : NULL;
        export.route_is_given = given != NULL;
        export.fault = given && !given->verdict.legal ? &given->verdict.fault_at : NULL;
        export.with_route = as_answer || targets->list[i].with_route;
        ok = writing_add(file, export, error);
        ok = file->maze_count > 1 ? ok : export_file_close(file, ok, error);
    }
    free((void *)export.flood);
    return ok;
}

bool targets_write(Targets *targets, const OpenMaze *maze, PageOptions page, Error *error) {
    return write_all(targets, maze, page, false, error);
}

bool targets_write_answer(Targets *targets, const OpenMaze *maze, PageOptions page, Error *error) {
    assert(targets->ends_with_answers && targets->count == 1);
    return write_all(targets, maze, page, true, error);
}

bool targets_close(Targets *targets, bool complete, Error *error) {
    for (size_t i = 0; i < targets->count; i++) {
        complete = export_file_close(&targets->list[i].file, complete, error);
    }
    return complete;
}
