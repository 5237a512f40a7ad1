#include "cli/batch.h"
#include "cli/command.h"
#include "cli/ordered_work.h"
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
} CheckJob;

typedef struct {
    OpenMaze maze;
    char route_path[8192];
    bool route_missing;
    RouteVerdict verdict;
    bool completed;
    Error error;
} CheckResult;

// In a folder, the route of a.json is a.json.txt, as `solve` writes it, or else a.txt.
static bool find_route(const CheckJob *job, const BatchItem *item, char *path, size_t size) {
    const char *folder = job->routes;
    const char *slash = *path_name(folder) ? "/" : "";
    const char *name = job->batch.several && item->from_folder ? item->relative_name
                                                               : path_name(item->relative_name);
    const char *ending = path_extension(name);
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

static bool check_route(const CheckJob *job, const BatchItem *item, CheckResult *check) {
    snprintf(check->route_path, sizeof check->route_path, "%s", job->routes);
    if (item->argument && path_is_folder(job->routes) &&
        !find_route(job, item, check->route_path, sizeof check->route_path)) {
        check->route_missing = true;
        snprintf(check->verdict.fault, sizeof check->verdict.fault, "there is no route file");
        return true;
    }
    Input input;
    if (!input_open(&input, check->route_path, &check->error)) {
        return false;
    }
    const bool ok = route_file_check(&input, check->maze.source, &check->verdict, &check->error);
    input_close(&input);
    return ok;
}

static void check_one(const void *context, size_t index, void *result) {
    const CheckJob *job = context;
    const BatchItem *item = &job->batch.items[index];
    CheckResult *check = result;
    check->completed =
        batch_open(&job->batch, item, &check->maze, &check->error) && check_route(job, item, check);
}

static bool print_json(const CheckResult *check, Error *error) {
    const RouteVerdict *verdict = &check->verdict;
    const JsonLine json = json_begin();
    json_text(json, "source", check->maze.name);
    json_text(json, "route", check->route_missing ? NULL : check->route_path);
    json_flag(json, "legal", verdict->legal);
    if (verdict->legal) {
        json_count(json, "moves", verdict->moves);
        json_count(json, "cost", verdict->cost);
        return json_end(json, "-", error);
    }
    if (!check->route_missing) {
        json_count(json, "step", verdict->step);
        json_count(json, "line", (uint64_t)verdict->line);
    }
    json_text(json, "reason", verdict->fault);
    return json_end(json, "-", error);
}

static void print_words(const CheckResult *check) {
    const RouteVerdict *verdict = &check->verdict;
    if (verdict->legal) {
        terminal_print("%s: legal: %s moves, cost %s", check->route_path,
                       text_grouped(verdict->moves).text, text_grouped(verdict->cost).text);
    } else if (check->route_missing) {
        terminal_print("%s: %s %s", check->maze.name, verdict->fault, check->route_path);
    } else {
        terminal_print("%s:%" PRId64 ": illegal: %s", check->route_path, verdict->line,
                       verdict->fault);
    }
}

static void report(void *context, size_t index, void *result) {
    CheckJob *job = context;
    const BatchItem *item = &job->batch.items[index];
    CheckResult *check = result;
    batch_begin_report(&job->batch, item, &check->maze);
    const bool ok = check->completed && (!job->options->json || print_json(check, &check->error));
    if (ok && !job->options->json) {
        print_words(check);
    }
    const Status answer = check->verdict.legal ? STATUS_DONE : STATUS_NO;
    batch_end_report(&job->batch, item, ok ? answer : STATUS_FAILED, &check->error);
    open_maze_close(&check->maze);
}

static bool prepare(CheckJob *job, Error *error) {
    const Options *options = job->options;
    if (options->argument_count != (options->recipe_option ? 1 : 2)) {
        return FAIL(error, "check needs a maze and a route: mazewalk check MAZE ROUTE_FILE");
    }
    job->routes = options->arguments[options->argument_count - 1];
    if (!batch_create(&job->batch, options, options->argument_count - 1, error)) {
        return false;
    }
    if (job->batch.several && !path_is_folder(job->routes)) {
        return FAIL(error, "%s: this is no folder, and a folder of mazes needs one of routes",
                    job->routes);
    }
    return options->argument_count == 1 || !path_is_standard(options->arguments[0]) ||
           !path_is_standard(job->routes) ||
           FAIL(error, "standard input can hold the maze or the route, but not both");
}

Status command_check(const Options *options) {
    Error error;
    CheckJob job = {.options = options};
    const bool ok = prepare(&job, &error) &&
                    ordered_work_run((OrderedWork){job.batch.count, sizeof(CheckResult), check_one,
                                                   report, &job},
                                     options->view.threads, &error);
    const Status status = ok ? batch_conclude(&job.batch) : command_status(false, &error);
    batch_destroy(&job.batch);
    return status;
}
