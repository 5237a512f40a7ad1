#include "cli/options/option_table.h"

extern const OptionTopic recipe_options, ends_options, game_options, solving_options,
    own_solver_options, look_options, viewpoint_options, output_options, size_options, page_options,
    general_options;

static const OptionTopic *const topics[] = {
    &recipe_options, &output_options,     &game_options,   &solving_options,
    &look_options,   &viewpoint_options,  &ends_options,   &page_options,
    &size_options,   &own_solver_options, &general_options};

const OptionTopic *option_topic_at(size_t index) {
    return index < COUNT_OF(topics) ? topics[index] : NULL;
}

const Option *option_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(topics); index -= topics[i++]->count) {
        if (index < topics[i]->count) {
            return &topics[i]->options[index];
        }
    }
    return NULL;
}
