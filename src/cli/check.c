#include "cli/batch.h"
#include "cli/command.h"
#include "cli/in_order.h"
#include "cli/terminal.h"
#include "formats/json_line.h"
#include "formats/route_file.h"

#include <inttypes.h>
#include <string.h>

CommandFunction command_check;

typedef struct {
    const Options *options;
    const char *routes; // a file, or a folder
    Batch batch;
} Run;

typedef struct {
    OpenMaze maze;
    char route_path[8192];
    bool route_missing;
    RouteVerdict verdict;
    bool judged;
    Error error;
} Case;

// In a folder, the route of a.json is a.json.txt, as `solve` writes it, or else a.txt.
static bool find_route(const Run *run, const BatchItem *item, char *path, size_t size) {
    const char *folder = run->routes;
    const char *slash = *path_name(folder) ? "/" : "";
    const char *name = run->batch.several && item->from_folder ? item->relative_name
                                                               : path_name(item->relative_name);
    const char *ending = path_ending(name);
    snprintf(path, size, "%s%s%.*stxt", folder, slash, (int)(strlen(name) - strlen(ending)), name);
    const bool has_short_name =
        *ending && path_exists(path) && !path_same_file(path, item->argument);
    char full[8192];
    snprintf(full, sizeof full, "%s%s%s.txt", folder, slash, name);
    if (path_exists(full) || !has_short_name) {
        snprintf(path, size, "%s", full);
    }
    return path_exists(path);
}

static bool judge_route(const Run *run, const BatchItem *item, Case *trial) {
    snprintf(trial->route_path, sizeof trial->route_path, "%s", run->routes);
    if (item->argument && path_is_folder(run->routes) &&
        !find_route(run, item, trial->route_path, sizeof trial->route_path)) {
        trial->route_missing = true;
        snprintf(trial->verdict.fault, sizeof trial->verdict.fault, "there is no route file");
        return true;
    }
    Input input;
    if (!input_open(&input, trial->route_path, &trial->error)) {
        return false;
    }
    const bool ok = route_file_check(&input, trial->maze.source, &trial->verdict, &trial->error);
    input_close(&input);
    return ok;
}

static void judge(const void *context, size_t index, void *result) {
    const Run *run = context;
    const BatchItem *item = &run->batch.items[index];
    Case *trial = result;
    trial->judged =
        batch_open(&run->batch, item, &trial->maze, &trial->error) && judge_route(run, item, trial);
}

static bool print_json(const Case *trial, Error *error) {
    const RouteVerdict *verdict = &trial->verdict;
    const JsonLine json = json_begin();
    json_text(json, "source", trial->maze.name);
    json_text(json, "route", trial->route_missing ? NULL : trial->route_path);
    json_flag(json, "legal", verdict->legal);
    if (verdict->legal) {
        json_count(json, "moves", verdict->moves);
        json_count(json, "cost", verdict->cost);
        return json_end(json, "-", error);
    }
    if (!trial->route_missing) {
        json_count(json, "step", verdict->step);
        json_count(json, "line", (uint64_t)verdict->line);
    }
    json_text(json, "reason", verdict->fault);
    return json_end(json, "-", error);
}

static void print_words(const Case *trial) {
    const RouteVerdict *verdict = &trial->verdict;
    if (verdict->legal) {
        terminal_print("%s: legal: %s moves, cost %s", trial->route_path,
                       text_grouped(verdict->moves).text, text_grouped(verdict->cost).text);
    } else if (trial->route_missing) {
        terminal_print("%s: %s %s", trial->maze.name, verdict->fault, trial->route_path);
    } else {
        terminal_print("%s:%" PRId64 ": illegal: %s", trial->route_path, verdict->line,
                       verdict->fault);
    }
}

static void report(void *context, size_t index, void *result) {
    Run *run = context;
    const BatchItem *item = &run->batch.items[index];
    Case *trial = result;
    batch_begin_report(&run->batch, item, &trial->maze);
    const bool ok = trial->judged && (!run->options->json || print_json(trial, &trial->error));
    if (ok && !run->options->json) {
        print_words(trial);
    }
    const Status answer = trial->verdict.legal ? STATUS_DONE : STATUS_NO;
    batch_end_report(&run->batch, item, ok ? answer : STATUS_FAILED, &trial->error);
    open_maze_close(&trial->maze);
}

static bool prepare(Run *run, Error *error) {
    const Options *options = run->options;
    if (options->argument_count != (options->recipe_option ? 1 : 2)) {
        return FAIL(error, "check needs a maze and a route: mazewalk check MAZE ROUTE_FILE");
    }
    run->routes = options->arguments[options->argument_count - 1];
    if (!batch_create(&run->batch, options, options->argument_count - 1, error)) {
        return false;
    }
    if (run->batch.several && !path_is_folder(run->routes)) {
        return FAIL(error, "%s: this is no folder, and a folder of mazes needs one of routes",
                    run->routes);
    }
    return options->argument_count == 1 || strcmp(options->arguments[0], "-") != 0 ||
           strcmp(run->routes, "-") != 0 ||
           FAIL(error, "standard input can hold the maze or the route, but not both");
}

Status command_check(const Options *options) {
    Error error;
    Run run = {.options = options};
    const bool ok = prepare(&run, &error) &&
                    in_order_run((OrderedWork){run.batch.count, sizeof(Case), judge, report, &run},
                                 options->view.threads, &error);
    const Status status = ok ? batch_conclude(&run.batch) : command_status(false, &error);
    batch_destroy(&run.batch);
    return status;
}
