// A versioned JSON file that mazewalk keeps for the player. One that is damaged is never written
// over: it is set aside under another name.
#pragma once

#include "base/folders.h"

#include <yajl/yajl_tree.h>

enum { KEPT_VERSION = 1 };

typedef enum {
    KEPT_ABSENT,
    KEPT_SOUND,
    KEPT_SET_ASIDE,   // for these two, the error says what happened
    KEPT_UNTOUCHABLE, // it is a later mazewalk's, or it cannot be read or moved
} KeptState;

static inline bool kept_state_is_fault(KeptState state) {
    return state == KEPT_SET_ASIDE || state == KEPT_UNTOUCHABLE;
}

// Takes in the file's object. Failing means that the file is damaged.
typedef bool KeptReader(yajl_val object, void *into, Error *error);

// Read a file before writing it, to learn whether that may be done.
KeptState kept_file_read(const char *path, KeptReader *read, void *into, Error *error);

// `error` comes in with the cause.
KeptState kept_file_set_aside(const char *path, Error *error);

// NULL unless `object` has such a member, of that type.
yajl_val kept_member(yajl_val object, const char *name, yajl_type type);
