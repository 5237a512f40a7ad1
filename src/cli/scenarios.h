// `solve --scenarios`: a file of Moving AI problems on one map.
#pragma once

#include "cli/command.h"

CommandFunction scenarios_solve;
