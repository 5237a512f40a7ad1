// The part of a saved game that is about things: the rules, how far the player has got, and their
// chalk marks. A game with none has none of these members, as in release 0.1.0.
#pragma once

#include "formats/json_line.h"
#include "sim/run.h"

#include <yajl/yajl_tree.h>

bool saved_things_read(yajl_val object, Rules *rules, RunRecord *record, Error *error);
void saved_things_write(JsonLine json, Rules rules, const RunRecord *record);
