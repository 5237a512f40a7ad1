// OpenAL reads its settings once, so each game is played in a process of its own.
#include "app/sound/sound.h"
#include "app/sound/synthesiser.h"
#include "base/clock.h"
#include "playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WAV_HEADER_SIZE = 68, LONGEST_RECORDING = 60 * SOUND_RATE };

static Clip clip;
static SoundFrame recording[LONGEST_RECORDING];

static int32_t peak_of(const SoundFrame *frames, size_t count) {
    int64_t peak = 0;
    for (size_t i = 0; i < count; i++) {
        peak = max_i64(peak, max_i64(abs(frames[i].left), abs(frames[i].right)));
    }
    return (int32_t)peak;
}

// The amplitude of the left channel at one pitch, times the length of the sound.
static double strength_at(double hertz, const SoundFrame *frames, size_t count) {
    double real = 0;
    double imaginary = 0;
    for (size_t i = 0; i < count; i++) {
        real += frames[i].left * cos(2 * GLM_PI * hertz * (double)i / SOUND_RATE);
        imaginary += frames[i].left * sin(2 * GLM_PI * hertz * (double)i / SOUND_RATE);
    }
    return 2 * hypot(real, imaginary) / SOUND_RATE;
}

TEST(every_clip_begins_and_ends_softly_and_leaves_room_for_others) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        for (int32_t seed = 0; seed < 24 && synthesiser_has_sound(kind); seed++) {
            const int32_t semitones =
                kind == EVENT_CARVING_STEP || kind == EVENT_SOLVER_STEP ? seed + 3 : 0;
            synthesise((Cue){kind, 1, 0, semitones, (uint64_t)seed}, 1, &clip);
            const int32_t peak = peak_of(clip.frames, clip.count);
            assert_in_range(peak, INT16_MAX / 20, INT16_MAX * 35 / 100);
            REQUIRE(peak_of(clip.frames, 4) < peak / 20);
            REQUIRE(peak_of(clip.frames + clip.count - 100, 100) < peak / 200);
            REQUIRE(clip.count < LONGEST_CLIP);
        }
    }
}

TEST(no_two_footsteps_are_alike_and_notes_are_in_tune) {
    static Clip other;
    synthesise((Cue){EVENT_FOOTSTEP, 1, .seed = 1}, 1, &clip);
    synthesise((Cue){EVENT_FOOTSTEP, 1, .seed = 2}, 1, &other);
    assert_memory_not_equal(clip.frames, other.frames, 1000 * sizeof(SoundFrame));
    synthesise((Cue){EVENT_SOLVER_STEP, 1, .semitones = 9}, 1, &clip);
    REQUIRE(strength_at(440, clip.frames, clip.count) >
            3 * fmax(strength_at(435, clip.frames, clip.count),
                     strength_at(445, clip.frames, clip.count)));
}

// Waits a second, walks to the goal, and listens to the chime.
static bool walk_to_the_goal(float volume) {
    Sound *sound = sound_open();
    begin_game(maze_from_text("######\n#S  E#\n######\n"), (LoopOptions){0});
    for (int32_t frame = 0; frame < 240; frame++) {
        play(frame >= 60 ? WALKING : NO_KEYS, 1);
        sound_update(sound, &loop.events, volume, frame * FRAME);
        clock_sleep(FRAME);
    }
    sound_close(sound);
    return loop.game.run.record.finished;
}

// Returns how many frames the `wave` back end recorded.
static size_t record(const char *driver, float volume) {
    char settings[1024];
    remove(scratch_path("heard.wav"));
    snprintf(
        settings, sizeof settings,
        "[general]\ndrivers=%s\nchannels=stereo\nsample-type=int16\nfrequency=%d\ndither=false\n"
        "output-limiter=false\n[alsa]\ndevice=no such card\n[wave]\nfile=%s\n",
        driver, SOUND_RATE, scratch_path("heard.wav"));
    setenv("ALSOFT_CONF", scratch_file("alsoft.conf", settings), 1);
    const pid_t child = fork();
    if (child == 0) {
        const bool ok = freopen(scratch_path("said"), "w", stderr) && walk_to_the_goal(volume);
        fflush(NULL);
        _exit(!ok);
    }
    int status = 1;
    REQUIRE(waitpid(child, &status, 0) == child && status == 0);
    char *said = file_content(scratch_path("said"));
    assert_string_equal(said, "");
    free(said);

    FILE *file = fopen(scratch_path("heard.wav"), "rb");
    if (!file) {
        return 0;
    }
    fseek(file, WAV_HEADER_SIZE, SEEK_SET);
    const size_t count = fread(recording, sizeof *recording, LONGEST_RECORDING, file);
    fclose(file);
    return count;
}

TEST(a_walk_is_recorded_as_silence_then_footsteps_then_the_chime) {
    const size_t count = record("wave", 1);
    REQUIRE(count > 3 * (size_t)SOUND_RATE);
    assert_int_equal(peak_of(recording, SOUND_RATE / 4), 0);
    size_t first = 0;
    while (first < count - SOUND_RATE && peak_of(recording + first, 1) == 0) {
        first++;
    }
    const size_t footsteps = SOUND_RATE / 2;
    REQUIRE(peak_of(recording + first, footsteps) > INT16_MAX / 20);
    assert_in_range(peak_of(recording, count), INT16_MAX / 4, INT16_MAX * 2 / 3);
    const double chord[] = {523.25, 659.26, 783.99};
    for (size_t i = 0; i < COUNT_OF(chord); i++) {
        const double strength = strength_at(chord[i], recording, count);
        REQUIRE(strength > 10 * strength_at(chord[i] * 1.06, recording, count));
        REQUIRE(strength > 10 * strength_at(chord[i], recording + first, footsteps));
    }
}

TEST(no_volume_is_silence) {
    const size_t count = record("wave", 0);
    REQUIRE(count > 0 && peak_of(recording, count) == 0);
}

TEST(with_no_device_the_game_goes_on_and_nothing_is_printed) {
    assert_int_equal(record("alsa", 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_clip_begins_and_ends_softly_and_leaves_room_for_others),
        cmocka_unit_test(no_two_footsteps_are_alike_and_notes_are_in_tune),
        cmocka_unit_test(a_walk_is_recorded_as_silence_then_footsteps_then_the_chime),
        cmocka_unit_test(no_volume_is_silence),
        cmocka_unit_test(with_no_device_the_game_goes_on_and_nothing_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
