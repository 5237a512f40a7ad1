#include "app/storage/record_keeping.h"

FileState record_keeping_read(const Game *game, int64_t now, Records *records, Ghost *ghost,
                              Error *error) {
    const Challenge open = game_challenge(game);
    RecordFolder folder;
    record_folder_open(&folder);
    record_folder_read_all(&folder, calendar_day(now), records);
    records->current =
        challenge_exists(open) ? record_folder_read(&folder, open, ghost) : (Record){0};
    record_folder_close(&folder);
    *error = folder.error;
    return folder.state;
}

// Each day's record holds its streak, so only the day before need be read, however long that is.
static int32_t streak_ending(RecordFolder *folder, Day day) {
    const Challenge before = {CHALLENGE_DAILY, day - 1};
    return 1 + (day > 0 ? record_folder_read(folder, before, NULL).streak : 0);
}

bool record_keeping_settle(const Game *game, int64_t now, double *time_to_beat, Error *error) {
    const Challenge challenge = game_challenge(game);
    const RunRecord *run = &game->run.record;
    RecordFolder folder;
    record_folder_open(&folder);
    *time_to_beat = record_folder_read(&folder, challenge, NULL).seconds;
    Record record = record_of_run(challenge, &game->run, game_source(game));
    if (challenge.kind == CHALLENGE_DAILY && record_is_on_time(challenge.number, now)) {
        record.streak = streak_ending(&folder, challenge.number);
    }
    // Somebody who was only put down at the goal has finished nothing.
    const bool ok =
        run->seconds == 0 || record_folder_add(&folder, challenge, record, &run->ghost, error);
    record_folder_close(&folder);
    return ok && (folder.state != FILE_SET_ASIDE || FAIL(error, "%s", folder.error.message));
}
