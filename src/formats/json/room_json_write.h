// Writes version 2 of mazewalk's own JSON, which lists the cells of a maze on a stored plan.
#pragma once

#include "formats/format.h"

bool room_json_write(const Export *export, Output *output, Error *error);
