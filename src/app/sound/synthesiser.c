#include "app/sound/synthesiser.h"

#include "base/random.h"

#include <cglm/util.h>
#include <string.h>

#define DECAYS_TO_SILENCE 7.0f // 61 dB
#define RATE ((float)SOUND_RATE)

// One partial of a sound. Times are in seconds.
typedef struct {
    float at, attack, decay;
    float hertz;
    float glide; // octaves a second
    float width; // of a band of noise, as a share of its pitch; 0 for a pure tone
    float level;
} Partial;

typedef struct {
    float at;
    int32_t semitones;
} Strike;

enum { MOST_PARTIALS = 7, MOST_STRIKES = 6 };

// A sound is its partials, played once for each strike. Only the first strike is at 0.
typedef struct {
    float peak;    // of full scale
    float variety; // how far each partial's time, pitch and level may stray
    Partial partials[MOST_PARTIALS];
    Strike strikes[MOST_STRIKES];
} Instrument;

#define C4 261.63f
#define C5 523.25f

// clang-format off
static const Instrument instruments[EVENT_KIND_COUNT] = {
    [EVENT_FOOTSTEP] = {0.20f, 0.22f, .partials = {
    //   at     attack  decay   hertz glide width level
        {0,     0.003f, 0.022f, 125,  -8,   0,    0.8f},  // the heel
        {0,     0.002f, 0.020f, 420,  -4,   1.0f, 0.8f},
        {0,     0.004f, 0.022f, 1900, -2,   0.8f, 0.16f}, // grit
        {0.07f, 0.008f, 0.024f, 700,  0,    0.9f, 0.30f}, // the sole
        {0.08f, 0.012f, 0.030f, 2500, -2,   0.7f, 0.07f}}},
    [EVENT_FOOTSTEP_IN_MUD] = {0.24f, 0.22f, .partials = {
        {0,     0.010f, 0.040f, 95,   -4,   0,    0.8f},
        {0,     0.020f, 0.050f, 600,  -7,   0.3f, 0.6f},  // sinking in
        {0.03f, 0.020f, 0.035f, 1500, -5,   0.3f, 0.14f},
        {0.17f, 0.040f, 0.030f, 380,  9,    0.2f, 0.4f},  // pulling out
        {0.25f, 0.003f, 0.012f, 330,  16,   0,    0.25f}}},
    [EVENT_FOOTSTEP_IN_WATER] = {0.22f, 0.3f, .partials = {
        {0,     0.004f, 0.025f, 190,  8,    0,    0.5f},
        {0,     0.012f, 0.060f, 2300, -1,   0.9f, 0.45f}, // the splash
        {0.05f, 0.050f, 0.070f, 950,  1,    0.7f, 0.35f},
        {0.06f, 0.002f, 0.016f, 620,  10,   0,    0.35f}, // bubbles, which rise in pitch
        {0.13f, 0.002f, 0.013f, 950,  10,   0,    0.28f},
        {0.21f, 0.002f, 0.011f, 1350, 10,   0,    0.18f},
        {0.29f, 0.002f, 0.011f, 1100, 10,   0,    0.10f}}},
    [EVENT_KEY_FOUND] = {0.2f, 0, .partials = { // small metal
        {0, 0.004f, 0.120f, 2 * C5,     0, 0, 1},
        {0, 0.004f, 0.050f, 5.52f * C5, 0, 0, 0.25f}},
        {{0, 0}, {0.06f, 4}, {0.12f, 7}, {0.2f, 12}}},
    [EVENT_GATE_OPENED] = {0.2f, 0, .partials = {
        {0,     0.004f, 0.008f, 1500,   0,     0.4f, 0.6f},  // the lock
        {0.05f, 0.120f, 0.090f, 210,    -0.8f, 0.5f, 0.55f}, // the bars, sliding down
        {0.05f, 0.005f, 0.200f, C4,     0,     0,    0.35f},
        {0.17f, 0.005f, 0.200f, 392,    0,     0,    0.35f},
        {0.5f,  0.003f, 0.040f, 100,    -3,    0,    0.9f}}},
    [EVENT_GATE_LOCKED] = {0.14f, 0, .partials = { // two knocks
        {0, 0.004f, 0.035f, 190, -1, 0,    1},
        {0, 0.004f, 0.012f, 900, 0,  0.3f, 0.4f}},
        {{0, 0}, {0.13f, -2}}},
    [EVENT_PURSUER_SEARCHES] = {0.13f, 0.03f, .partials = { // a questioning whistle
        {0,     0.020f, 0.035f, 620, 0.8f, 0, 0.8f},
        {0.15f, 0.030f, 0.060f, 700, 1.6f, 0, 1}}},
    [EVENT_PURSUER_HOP] = {0.14f, 0.08f, .partials = { // a rubber ball
        {0, 0.005f, 0.040f, 250, 4.5f, 0, 1},
        {0, 0.003f, 0.020f, 500, 4.5f, 0, 0.2f}}},
    [EVENT_CAUGHT] = {0.18f, 0, .partials = { // a giggle
        {0, 0.008f, 0.040f, C5,     1.5f, 0, 1},
        {0, 0.008f, 0.025f, 2 * C5, 1.5f, 0, 0.2f}},
        {{0, 12}, {0.09f, 9}, {0.18f, 12}, {0.27f, 7}, {0.36f, 9}, {0.45f, 4}}},
    [EVENT_CHALK_DRAWN] = {0.1f, 0.1f, .partials = { // two strokes
        {0, 0.040f, 0.020f, 2600, 1.5f, 0.5f, 1},
        {0, 0.004f, 0.006f, 1200, 0,    0.5f, 0.8f}},
        {{0, 0}, {0.16f, -2}}},
    [EVENT_CHALK_RUBBED_OUT] = {0.07f, 0.1f, .partials = {
        {0, 0.050f, 0.030f, 1100, 0, 0.9f, 1}},
        {{0, 0}, {0.14f, 2}}},
    [EVENT_CARVING_STEP] = {0.11f, 0, .partials = { // a wooden bar
        {0, 0.003f, 0.090f, C4,     0, 0,    1},
        {0, 0.002f, 0.022f, 4 * C4, 0, 0,    0.2f},
        {0, 0.001f, 0.005f, 2 * C4, 0, 0.6f, 0.25f}}},
    [EVENT_SOLVER_STEP] = {0.085f, 0, .partials = { // glass
        {0, 0.008f, 0.140f, C4,     0, 0, 1},
        {0, 0.008f, 0.090f, 2 * C4, 0, 0, 0.3f},
        {0, 0.005f, 0.045f, 3 * C4, 0, 0, 0.08f}}},
    [EVENT_ALGORITHM_FINISHED] = {0.18f, 0, .partials = {
        {0, 0.006f, 0.220f, C5,     0, 0, 1},
        {0, 0.004f, 0.100f, 2 * C5, 0, 0, 0.2f}},
        {{0, 0}, {0.11f, 7}, {0.22f, 12}}},
    [EVENT_SOLVER_FAILED] = {0.18f, 0, .partials = {
        {0, 0.010f, 0.200f, C4,     0, 0, 1},
        {0, 0.010f, 0.100f, 2 * C4, 0, 0, 0.3f}},
        {{0, 0}, {0.2f, -5}}},
    [EVENT_GOAL_REACHED] = {0.34f, 0, .partials = { // bells
        {0, 0.004f, 0.340f, C5,     0, 0, 1},
        {0, 0.003f, 0.130f, 2 * C5, 0, 0, 0.3f},
        {0, 0.002f, 0.040f, 3 * C5, 0, 0, 0.12f}},
        {{0, -5}, {0.1f, 0}, {0.2f, 4}, {0.3f, 7}, {0.46f, 12}, {0.47f, -12}}},
};
// clang-format on

// From -1 to 1.
static float noise(Random *random) {
    return (float)(int32_t)(random_next(random) >> 32) / (float)INT32_MAX;
}

static Partial varied(Partial partial, float variety, Random *random) {
    partial.at *= 1 + variety * noise(random);
    partial.hertz *= 1 + variety * noise(random);
    partial.level *= 1 + variety * noise(random);
    return partial;
}

// A state-variable filter. Fed noise, it passes a band; with no damping, it rings as a sine.
static void add_partial(Clip *clip, Partial partial, Random *random) {
    const size_t first = (size_t)(partial.at * RATE);
    const float seconds = partial.attack + DECAYS_TO_SILENCE * partial.decay;
    const size_t end = (size_t)min_i64((int64_t)first + (int64_t)(seconds * RATE), LONGEST_CLIP);
    for (; clip->count < end; clip->count++) {
        clip->mix[clip->count] = 0;
    }
    float tuning = 2 * sinf(GLM_PIf * partial.hertz / RATE);
    const float gliding = exp2f(partial.glide / RATE);
    const float fading = expf(-1 / (partial.decay * RATE));
    const float rising = 1 / (partial.attack * RATE);
    const float drive = sqrtf(3 * partial.width / tuning); // as loud as the sine, whatever the band
    float band = 0;
    float low = partial.width > 0 ? 0 : 1;
    float onset = 0;
    for (size_t i = first; i < end; i++) {
        low += tuning * band;
        band += tuning * (drive > 0 ? drive * noise(random) - partial.width * band - low : -low);
        tuning *= gliding;
        if (onset + rising < 1) {
            onset += rising;
        } else {
            partial.level *= fading;
        }
        clip->mix[i] += band * onset * partial.level;
    }
}

static void finish(Clip *clip, float peak, float pan) {
    float loudest = 0;
    for (size_t i = 0; i < clip->count; i++) {
        loudest = glm_max(loudest, fabsf(clip->mix[i]));
    }
    const float gain = INT16_MAX * peak / loudest;
    const float left = gain * fminf(1 - pan, 1);
    const float right = gain * fminf(1 + pan, 1);
    const float fade_out = 100 / RATE;
    for (size_t i = 0; i < clip->count; i++) {
        const float sample = clip->mix[i] * glm_min((float)(clip->count - 1 - i) * fade_out, 1);
        clip->frames[i] = (SoundFrame){(int16_t)(sample * left), (int16_t)(sample * right)};
    }
}

bool synthesiser_has_sound(EventKind kind) {
    return instruments[kind].peak > 0;
}

void synthesise(Cue cue, float volume, Clip *clip) {
    const Instrument *instrument = &instruments[cue.kind];
    Random random = random_from_seed(cue.seed);
    clip->count = 0;
    for (size_t i = 0; i < MOST_STRIKES && (i == 0 || instrument->strikes[i].at > 0); i++) {
        const Strike strike = instrument->strikes[i];
        for (size_t j = 0; j < MOST_PARTIALS && instrument->partials[j].level > 0; j++) {
            Partial partial = varied(instrument->partials[j], instrument->variety, &random);
            partial.at += strike.at;
            partial.hertz *= exp2f((float)(cue.semitones + strike.semitones) / 12);
            add_partial(clip, partial, &random);
        }
    }
    const float softening = 1 - instrument->variety * fabsf(noise(&random));
    // The setting is squared, so that equal steps of it sound about equal.
    finish(clip, instrument->peak * cue.loudness * softening * volume * volume, cue.pan);
}
