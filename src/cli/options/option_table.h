// All the options, topic by topic, in the order that help gives them.
#pragma once

#include "cli/options/options.h"

// Each is NULL past the last.
const OptionTopic *option_topic_at(size_t index);
const Option *option_at(size_t index);
