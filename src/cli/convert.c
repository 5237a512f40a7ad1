// `convert`, and `generate`, which is the same with a recipe for its maze and text by default.
#include "cli/command.h"
#include "cli/terminal.h"

CommandFunction command_convert, command_generate;

static Status write_maze(const Options *options, const OpenMaze *maze, const Format *format,
                         const char *path) {
    Error error;
    Source *source = maze->source;
    const bool routed =
        !options->solution || source_find_routes(source, terminal_progress("solving"), &error);
    terminal_progress_end();
    const Export export = {.source = source, .with_route = options->solution};
    if (!routed || !command_write_maze(options, format, export, path, &error)) {
        return command_status(false, &error);
    }
    if (options->solution && !source_reaches_goal(source, source->ends.start)) {
        terminal_say("%s: %s", maze->name, open_maze_no_route_text(maze));
        return STATUS_NO;
    }
    return STATUS_DONE;
}

static Status convert(const Options *options, const char *path) {
    Error error;
    OpenMaze maze;
    const Format *format = command_output_format(options, options->format, path, &error);
    if (!format || !format_check_grid(format, options->recipe.grid, &error) ||
        !command_spare_inputs(options, path, &error) ||
        !command_open_maze(options, command_only_argument(options), &maze, &error)) {
        return command_status(false, &error);
    }
    const Status status = write_maze(options, &maze, format, path);
    open_maze_close(&maze);
    return status;
}

Status command_generate(const Options *options) {
    return convert(options, options->out ? options->out : "-");
}

Status command_convert(const Options *options) {
    Error error;
    const bool ok =
        command_check_maze_given(options, &error) &&
        (options->out ||
         FAIL(&error,
              "convert needs a file to write: add -o OUT, or -o - for text on standard output"));
    return ok ? convert(options, options->out) : command_status(false, &error);
}
