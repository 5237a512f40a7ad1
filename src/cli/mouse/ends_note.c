#include "cli/mouse/ends_note.h"

#include "cli/terminal.h"
#include "mouse/mouse.h"

#include <inttypes.h>

void ends_note_print(const Options *options, const OpenMaze *maze) {
    if (challenge_exists(options->view.loop.game.rules.challenge)) {
        return;
    }
    const Source *source = maze->source;
    const Cell corner = mouse_flip(source, (Cell){0, 0});
    const Cell centre =
        mouse_flip(source, (Cell){(source->bounds.width - 1) / 2, (source->bounds.height - 1) / 2});
    // In a maze of blocks, those two cells may well be walls.
    if (!source->block_walls && !cell_equal(source->ends.start, corner) &&
        !cell_equal(corner, centre)) {
        terminal_say("%s: note: programs for mms expect to start at the bottom left, and aim for "
                     "the centre; for that, add --from 0,%" PRId64 " --to %" PRId64 ",%" PRId64,
                     maze->name, corner.y, centre.x, centre.y);
    }
}
