// The folder of stars, best times, ghosts and streaks. No file there is ever changed: a better
// record is a new file, named after its challenge and its content, and a challenge's record is the
// best of all its files. A file is removed only once another holds all that it did. Two windows or
// tabs therefore cannot lose each other's stars, even if neither sees the other's file in time.
#pragma once

#include "app/storage/stored_file.h"
#include "base/path.h"
#include "game/challenges/records.h"

// One look at the folder. Faults do not stop the work: the latest is kept, to tell the player.
typedef struct {
    PathList files;
    FileState state;
    Error error;
} RecordFolder;

void record_folder_open(RecordFolder *folder);
void record_folder_close(RecordFolder *folder);

// `ghost` may be NULL. Otherwise it gets that of the fastest run, for the caller to destroy.
Record record_folder_read(RecordFolder *folder, Challenge challenge, Ghost *ghost);

// All but `current`.
void record_folder_read_all(RecordFolder *folder, Day today, Records *records);

// Merges in a run's record. The folder must be opened again before it is read again.
bool record_folder_add(RecordFolder *folder, Challenge challenge, Record record, const Ghost *ghost,
                       Error *error);
