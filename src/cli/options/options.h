// What an option is, and the values that a parsed command line holds. option_table.c lists them.
#pragma once

#include "app/viewer.h"
#include "base/path.h"
#include "cli/file_guard.h"
#include "formats/format.h"

// An option belongs to a group, or rarely two, and a command takes a set of groups.
typedef enum {
    GROUP_RECIPE = 1 << 0,
    GROUP_ENDS = 1 << 1,
    GROUP_SOLVER = 1 << 2,
    GROUP_SOLUTION = 1 << 3,
    GROUP_VIEW = 1 << 4,
    GROUP_OUT = 1 << 5,
    GROUP_DRAWING = 1 << 6,
    GROUP_JSON = 1 << 7,
    GROUP_GENERAL = 1 << 8,
    GROUP_ANSWER = 1 << 9,
    GROUP_SCENARIOS = 1 << 10,
    GROUP_MOUSE = 1 << 11,
    GROUP_ROUTE = 1 << 12,
    GROUP_THINGS = 1 << 13,
} OptionGroups;

enum { MOST_OPTIONS = 128, MOST_NAMED_SOLVERS = 16 };

typedef struct Command Command;

typedef struct {
    const Command *command;
    bool given[MOST_OPTIONS]; // by the index that option_at() takes
    FileGuard *files;         // each output is checked against this before it is written

    char **arguments; // those that are not options
    size_t argument_count;

    Recipe recipe;             // its `moved` ends apply to any maze
    const char *recipe_option; // the name of any recipe option that was given, or NULL
    WrittenCell origin;        // for the recipe, once its shape is known
    // With --size A..B the recipe has size A, and its cells stay as they were written.
    bool has_size_range;
    Recipe last_size; // only its size counts
    bool has_seed;
    const char *mask_path;
    const char *wall;

    const Solver *solvers[MOST_NAMED_SOLVERS]; // as they were named, and then NULL
    size_t solver_count;
    const char *scenarios;
    const char *mouse_command;
    uint64_t most_moves;              // 0 unless it was given
    const struct MouseOptions *mouse; // made from those two; NULL without them
    const char *route;
    bool solution;
    ViewerOptions view;
    bool has_resolution;
    const char *report;

    const char *out;
    const char *format;
    Style style;
    int32_t scale;
    bool flood;
    Rect window;
    Shard shard;
    PageOptions page; // as for a single maze, with no grade
    Dimensions dimensions;
    bool doors, no_doors;
    const char *answer;
    uint64_t count; // 0 unless it was given

    bool json;
    bool help;
    bool version;
} Options;

static inline bool options_name_a_race(const Options *options) {
    return options->solver_count > 1 || options->view.loop.game.lesson;
}

// With `-o -`, whatever else would be printed there goes to standard error.
static inline bool options_take_standard_output(const Options *options) {
    return options->out && path_is_standard(options->out);
}

// An option is a flag, a path, a name among `choices`, or some other value that `take` reads.
typedef struct {
    const char *name;
    OptionGroups group;
    const char *help;
    const char *value; // what to call it in help; NULL for a flag
    size_t member;     // the offset in Options of a flag's bool or a path's string
    bool is_path;
    bool (*take)(Options *options, const char *value, Error *error);
    NameTable (*choices)(void);
    void (*choose)(Options *options, size_t index);
    const char *reads;  // for the path of an input: what it is, as in "the mask"
    FormatTraits needs; // the option affects only formats with these traits; 0 for any format
    // Returns the end of "--name does nothing ...", or NULL if it does something. May be NULL.
    const char *(*why_unused)(const Options *options);
} Option;

#define FLAG(field) .member = offsetof(Options, field)
#define PATH(called, field) .value = (called), .member = offsetof(Options, field), .is_path = true
#define CHOICE(names, picker) .value = "NAME", .choices = (names), .choose = (picker)

static inline const char *option_path(const Option *option, const Options *options) {
    return *(const char *const *)((const char *)options + option->member);
}

// The options that help lists under one heading.
typedef struct {
    const char *heading;
    const Option *options;
    size_t count;
} OptionTopic;

#define TOPIC(heading, table)                                                                      \
    { (heading), (table), COUNT_OF(table) }
