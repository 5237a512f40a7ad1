// The options that are mostly for scripts, and those that every command takes.
#include "base/pipeline.h"
#include "cli/command.h"
#include "cli/options/values.h"

static bool take_frames(Options *options, const char *value, Error *error) {
    return value_count(value, 1, UINT32_MAX, &options->view.frames, error);
}

static bool take_threads(Options *options, const char *value, Error *error) {
    return value_small_count(value, 1, MOST_WORKERS, &options->view.threads, error);
}

static const char *why_no_threads(const Options *options) {
    return command_is(options, "bench") ? "in bench, where each row has its own number" : NULL;
}

static const Option general_table[] = {
    {"json", GROUP_JSON, "one JSON object a line", FLAG(json)},
    {"frames", GROUP_VIEW, "draw N frames of 1/60 s each, unthrottled, then exit", .value = "N",
     .take = take_frames},
    {"report", GROUP_VIEW, "on exit, write the state and frame times as JSON",
     PATH("FILE", report)},
    {"threads", GROUP_GENERAL, "workers to use (default: every core)", .value = "N",
     .take = take_threads, .why_unused = why_no_threads},
    {"help", GROUP_GENERAL, "show this; also -h", FLAG(help)},
    {"version", GROUP_GENERAL, "show the version", FLAG(version)},
};

const OptionTopic general_options = TOPIC("General", general_table);
