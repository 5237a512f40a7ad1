#include "cli/targets.h"

#include "base/path.h"
#include "base/real_path.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/terminal.h"
#include "cli/writing.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char number_mark[] = "{n}";

// Longer than any path that a system accepts, so one that is cut short here still fails to open.
typedef struct {
    char text[8192];
} PathText;

static bool is_numbered(const Target *target, const Options *options) {
    return options->count > 0 && strstr(target->pattern, number_mark);
}

static PathText path_for(const Target *target, const Options *options, uint64_t number) {
    PathText path = {""};
    const char *rest = target->pattern;
    for (const char *mark = NULL; options->count > 0 && (mark = strstr(rest, number_mark));
         rest = mark + strlen(number_mark)) {
        text_append(path.text, sizeof path.text, "%.*s%" PRIu64, (int)(mark - rest), rest, number);
    }
    text_append(path.text, sizeof path.text, "%s", rest);
    return path;
}

static bool add_target(Targets *targets, const Options *options, Target target,
                       const char *format_name, Error *error) {
    target.format = command_output_format(options, format_name, target.pattern, error);
    if (!target.format || !format_check_grid(target.format, options->recipe.grid, error)) {
        return false;
    }
    target.paged = targets->maze_count > 1 && !is_numbered(&target, options);
    if (target.paged && strcmp(target.format->name, "pdf") != 0) {
        return FAIL(error,
                    "%s: only a PDF holds several mazes; name a .pdf, or put {n} in the name for "
                    "a file each, as in maze-{n}.%s",
                    strcmp(target.pattern, "-") == 0 ? "standard output" : target.pattern,
                    target.format->name);
    }
    targets->list[targets->count++] = target;
    return true;
}

// --format is about OUT, but it also covers an answer whose ending is the same, or says nothing.
static const char *answer_format_name(const Options *options, const char *out) {
    const char *ending = path_ending(options->answer);
    size_t index = 0;
    Error unknown;
    const bool speaks_for_itself =
        strcasecmp(ending, path_ending(out)) != 0 &&
        names_find(format_output_names(), "ending", ending, &index, &unknown);
    return speaks_for_itself ? NULL : options->format;
}

static bool list_files(const Target *target, const Options *options, PathList *files,
                       Error *error) {
    const uint64_t count = is_numbered(target, options) ? options->count : 1;
    for (uint64_t number = 1; number <= count; number++) {
        const PathText path = path_for(target, options, number);
        PathText real = {"standard output"};
        if (strcmp(path.text, "-") != 0) {
            real_path(path.text, real.text, sizeof real.text);
        }
        if (!command_spare_inputs(options, path.text, error) ||
            !path_list_add(files, real.text, error)) {
            return false;
        }
    }
    return true;
}

// Every name is compared, since the series m{n} and m1{n} first meet at m11.
static bool check_files(const Targets *targets, const Options *options, Error *error) {
    PathList files = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < targets->count; i++) {
        ok = list_files(&targets->list[i], options, &files, error);
    }
    path_list_sort(&files, 0);
    for (size_t i = 1; ok && i < files.count; i++) {
        ok = strcmp(files.paths[i - 1], files.paths[i]) != 0 ||
             FAIL(error, "%s: two outputs would go there; give -o and --answer different names",
                  files.paths[i]);
    }
    path_list_destroy(&files);
    return ok;
}

bool targets_choose(Targets *targets, const Options *options, const char *out, Error *error) {
    *targets = (Targets){.maze_count = options->count ? options->count : 1};
    return add_target(targets, options, (Target){out, .with_route = options->solution},
                      options->format, error) &&
           (!options->answer ||
            add_target(targets, options, (Target){options->answer, .with_route = true},
                       answer_format_name(options, out), error)) &&
           check_files(targets, options, error);
}

bool targets_foresee(const Targets *targets, const Options *options, const OpenMaze *maze,
                     Error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < targets->count; i++) {
        const Target *target = &targets->list[i];
        const Export export = writing_export(options, maze, target->with_route);
        ok = writing_announce(target->format, &export, path_for(target, options, 1).text, error);
    }
    return ok;
}

static bool add_page(Target *target, const Options *options, Export export, Error *error) {
    if (!target->deferring) {
        target->deferring = true;
        interrupt_defer(target->pattern);
        target->output = output_open(target->pattern, error);
        target->booklet =
            target->output ? booklet_open(target->output, options->count, error) : NULL;
    }
    const bool ok = target->booklet && writing_begin(options, &export, target->pattern, error) &&
                    booklet_add(target->booklet, &export, error);
    writing_end(&export);
    return ok;
}

bool target_write(Target *target, const Options *options, const OpenMaze *maze, uint64_t number,
                  Error *error) {
    const Export export = writing_export(options, maze, target->with_route);
    return target->paged ? add_page(target, options, export, error)
                         : writing_save(options, target->format, export,
                                        path_for(target, options, number).text, error);
}

bool targets_close(Targets *targets, bool complete, Error *error) {
    for (size_t i = 0; i < targets->count; i++) {
        const Target *target = &targets->list[i];
        if (target->output) {
            complete = booklet_close(target->booklet, complete, error);
            complete = output_close(target->output, complete, error);
        }
        if (target->deferring) {
            interrupt_resume(target->pattern);
        }
    }
    return complete;
}
