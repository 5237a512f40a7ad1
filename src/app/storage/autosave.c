#include "app/storage/autosave.h"

#include <assert.h>
#include <stdlib.h>
#include <time.h>

struct SaveTask {
    Task task;
    SavedGame game;
    Source *source;
    bool moved;
    uint64_t expected_saved_at; // of the file, if nobody else has written it
    SaveStamp replaced;
    bool written, failed;
    Error error;
};

static void save(Task *task) {
    SaveTask *self = (SaveTask *)task;
    const Fingerprint fingerprint = self->game.maze.fingerprint;
    SavedGame older;
    const FileState state = game_folder_read(fingerprint, &older, &self->error);
    const bool overtaken = state == FILE_READ && older.saved_at != self->expected_saved_at;
    saved_game_destroy(&older);
    if (!overtaken || self->moved) {
        self->written =
            state != FILE_LEFT_ALONE && game_folder_write(&self->game, self->source, &self->error);
        self->failed = !self->written;
    }
    if (!self->failed) {
        game_folder_remove(self->replaced);
    }
    if (self->written && state != FILE_READ) {
        game_folder_trim(fingerprint);
    }
}

static void destroy(Task *task) {
    SaveTask *self = (SaveTask *)task;
    saved_game_destroy(&self->game);
    source_release(self->source);
    free(self);
}

static void remember(Autosave *autosave, RunSnapshot run) {
    run.record.trail = (Trail){0};
    run.record.ghost = (Ghost){0};
    autosave->saved.run = run;
}

void autosave_begin(Autosave *autosave, const SavedGame *saved, Source *source) {
    assert(!autosave->task && !autosave->source);
    autosave->enabled = true;
    autosave->saved = *saved;
    autosave->source = source_retain(source);
    autosave->next_due = 0;
    autosave->replaced = (SaveStamp){0};
    remember(autosave, saved->run);
}

bool autosave_wait(Autosave *autosave, Error *error) {
    SaveTask *task = autosave->task;
    if (!task) {
        return true;
    }
    task_wait(&task->task);
    const bool failed = task->failed;
    *error = task->error;
    if (task->written) {
        autosave->saved.saved_at = task->game.saved_at;
    }
    autosave->replaced = failed ? autosave->replaced : (SaveStamp){0};
    autosave->task = NULL;
    task_release(&task->task);
    return !failed;
}

bool autosave_is_busy(const Autosave *autosave) {
    return autosave->task && !task_done(&autosave->task->task);
}

SaveStamp autosave_latest_on_disk(const Autosave *autosave) {
    return autosave->replaced.fingerprint.text[0]
               ? autosave->replaced
               : (SaveStamp){autosave->saved.maze.fingerprint, autosave->saved.saved_at};
}

bool autosave_end(Autosave *autosave, Error *error) {
    const bool ok = autosave_wait(autosave, error);
    source_release(autosave->source);
    autosave->source = NULL;
    autosave->enabled = false;
    return ok;
}

static bool has_changed(const Autosave *autosave, RunSnapshot run) {
    const RunSnapshot *saved = &autosave->saved.run;
    return run.record.finished != saved->record.finished ||
           run.record.helped != saved->record.helped ||
           run.record.things.caught != saved->record.things.caught ||
           run.record.chalk.uses != saved->record.chalk.uses ||
           run.record.walked.moves != saved->record.walked.moves ||
           !cell_equal(run.pose.position.cell, saved->pose.position.cell);
}

bool autosave_now(Autosave *autosave, RunSnapshot run, bool even_if_still, Error *error) {
    const bool moved = has_changed(autosave, run);
    if (!autosave->enabled || !(moved || even_if_still)) {
        return true;
    }
    const bool earlier_ok = autosave_wait(autosave, error);
    SaveTask *task = calloc(1, sizeof *task);
    if (!task) {
        return FAIL_NO_MEMORY(error);
    }
    *task = (SaveTask){{.run = save, .destroy = destroy},
                       autosave->saved,
                       source_retain(autosave->source),
                       moved,
                       .expected_saved_at = autosave->saved.saved_at,
                       .replaced = autosave->replaced};
    task->game.run = run;
    if (!run_record_copy(&run.record, &task->game.run.record, error)) {
        destroy(&task->task);
        return false;
    }
    const int64_t latest =
        max_i64((int64_t)autosave->latest_saved_at, (int64_t)autosave->saved.saved_at);
    task->game.saved_at = autosave->latest_saved_at = (uint64_t)max_i64(time(NULL), latest + 1);
    remember(autosave, run);
    autosave->task = task;
    pool_submit(autosave->pool, &task->task);
    return earlier_ok;
}

bool autosave_update(Autosave *autosave, RunSnapshot run, double now, Error *error) {
    if (autosave->task) {
        return !task_done(&autosave->task->task) || autosave_wait(autosave, error);
    }
    if (now < autosave->next_due || !has_changed(autosave, run)) {
        return true;
    }
    autosave->next_due = now + AUTOSAVE_SECONDS;
    return autosave_now(autosave, run, false, error);
}
