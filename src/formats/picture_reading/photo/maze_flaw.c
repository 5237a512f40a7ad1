// The limits lie between the values of public pictures of mazes and those of other things.
#include "formats/picture_reading/photo/maze_flaw.h"

static const double most_dirt = 36;
static const double most_gap_share = 0.2;

// 1 if all the corridors are of one width.
static double evenness_of(MazeScale scale) {
    return scale.corridor.narrow / scale.corridor.usual;
}

// One pen has drawn it, its floor is all of a piece, and its outer wall is nearly whole.
static bool is_tidy(const DrawingTraits *traits) {
    const MazeScale scale = traits->scale;
    const double thickest = traits->length > 25 ? 1.5 : 0.55; // of its walls, in corridors
    const bool has_fine_walls =
        scale.thick_wall < 1.5 * scale.wall + 1 && scale.wall < thickest * scale.corridor.usual;
    const bool has_whole_floor =
        traits->main_share > 0.95 && traits->cover > 0.25 && traits->open_share < 0.5;
    return has_fine_walls && has_whole_floor && traits->length > 2.5 && evenness_of(scale) > 0.35 &&
           traits->dirt < 2 * most_dirt && traits->gap_share < most_gap_share;
}

// A picture of anything has lines and gaps, but fails several of these tests, where an untidy maze
// fails one or two. A gross failure counts twice.
static int32_t count_failures(const DrawingTraits *traits) {
    const MazeScale scale = traits->scale;
    int32_t failures = (evenness_of(scale) < 0.55) + (evenness_of(scale) < 0.4);
    failures += scale.thick_wall > 1.7 * scale.wall + 0.5;
    failures += 2 * (scale.wall > 3 * scale.corridor.usual);
    failures += traits->wall_pieces > 0.15 * traits->length;
    failures += traits->closed_pieces > 0.1 * traits->length;
    failures += traits->dirt > most_dirt;
    failures += traits->cover < 0.25;
    failures += traits->main_share < 0.6;
    return failures + (traits->door_count > 4) + (traits->door_count > 8);
}

// Less is forgiven in a drawing that hardly winds.
static bool is_irregular(const DrawingTraits *traits) {
    if (traits->detour >= 3) {
        return count_failures(traits) >= 3;
    }
    return count_failures(traits) >= 2 || evenness_of(traits->scale) < 0.6 ||
           traits->main_share < 0.95 || traits->dirt > most_dirt / 2;
}

MazeFlaw maze_flaw_of(const DrawingTraits *traits, bool shows_two_ends) {
    if (traits->small_share > 0.5 && traits->wall_pieces > 0.3 * traits->length + 4) {
        return FLAW_LETTERS;
    }
    // A maze that is tiny, or full of loops, would fail the next test.
    if (shows_two_ends && is_tidy(traits)) {
        return FLAW_NONE;
    }
    if (traits->length < 12 || traits->detour < 0.4 || traits->open_share > 0.5) {
        return traits->main_share < 0.1 ? FLAW_IN_PIECES : FLAW_NO_CORRIDORS;
    }
    if (traits->gap_share > most_gap_share || traits->door_count > MOST_DOORS) {
        return FLAW_NO_OUTER_WALL;
    }
    if (traits->main_share < 0.4 || traits->cover < 0.1) {
        return FLAW_IN_PIECES;
    }
    return is_irregular(traits) ? FLAW_IRREGULAR : FLAW_NONE;
}
