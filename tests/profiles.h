// What the tests of the player's files share: a game with a profile, in a home of its own.
#pragma once

#include "app/storage/profile.h"
#include "base/path.h"
#include "playing.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Profile profile;
static char told[4096];
static double now;

static inline void tell(const char *message) {
    text_append(told, sizeof told, "%s\n", message);
}

static inline FilePath path_of(const char *name) {
    FilePath path;
    REQUIRE(folder_path(FOLDER_DATA, name, &path, &fault) && path_make_parents(path.text, &fault));
    return path;
}

static inline void use_new_home(void) {
    static int32_t count;
    char name[32];
    snprintf(name, sizeof name, "home-%d", count++);
    REQUIRE(setenv("XDG_CONFIG_HOME", scratch_path(name), 1) == 0);
    REQUIRE(setenv("XDG_DATA_HOME", scratch_path(name), 1) == 0);
}

static inline void put_bytes(const char *name, const void *bytes, size_t size) {
    FILE *file = fopen(path_of(name).text, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static inline void put_copy(const char *name, const char *path) {
    char bytes[4096];
    FILE *file = fopen(path, "rb");
    REQUIRE(file);
    put_bytes(name, bytes, fread(bytes, 1, sizeof bytes, file));
    REQUIRE(feof(file) && fclose(file) == 0);
}

static inline void begin_with_options(OpenMaze maze, GameOptions options) {
    told[0] = '\0';
    begin_game(maze, (LoopOptions){.game = options});
    loop.settings = profile_open(&profile, &loop, tell);
    profile.saved_settings = loop.settings;
    profile_watch(&profile, now);
}

static inline void begin_with(OpenMaze maze, Rules rules) {
    begin_with_options(maze, (GameOptions){.rules = rules});
}

static inline void begin_in(OpenMaze maze) {
    begin_with(maze, (Rules){0});
}

static inline void begin(void) {
    begin_in(maze_of(recipe_of(GRID_SQUARE, 4, 1, 1)));
}

static inline void end(void) {
    profile_save_settings(&profile);
    profile_save_game(&profile);
    profile_close(&profile);
    end_game();
}

// Frames take no real time here, so each lets the last one's save finish.
static inline void watch_frame(void) {
    while (autosave_is_busy(&profile.autosave)) {
        sched_yield();
    }
    now += FRAME;
    profile_watch(&profile, now);
}

static inline void play_saving(Held held, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame++) {
        play(held, 1);
        watch_frame();
    }
}

static inline void resume_named(const char *name) {
    profile_list_games(&profile);
    size_t index = 0;
    while (!strstr(profile.games.items[index].name, name)) {
        REQUIRE(++index < profile.games.count);
    }
    profile_continue(&profile, profile.games.items[index].fingerprint);
    play_saving(NO_KEYS, 1);
}
