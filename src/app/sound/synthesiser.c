#include "app/sound/synthesiser.h"

#include "base/random.h"

#include <cglm/util.h>
#include <string.h>

#define DECAYS_TO_SILENCE 7.0f // 61 dB
#define RATE ((float)SOUND_RATE)

// One strand of a sound. Times are in seconds.
typedef struct {
    float at, attack, decay;
    float hertz;
    float glide; // octaves a second
    float width; // of a band of noise, as a share of its pitch; 0 for a pure tone
    float level;
} Strand;

typedef struct {
    float at;
    int32_t semitones;
} Strike;

enum { MOST_STRANDS = 7, MOST_STRIKES = 6 };

// A sound is its strands, played once for each strike. Only the first strike is at 0.
typedef struct {
    float peak;    // of full scale
    float variety; // how far each strand's time, pitch and level may stray
    Strand strands[MOST_STRANDS];
    Strike strikes[MOST_STRIKES];
} Instrument;

#define C4 261.63f
#define C5 523.25f

// clang-format off
static const Instrument instruments[EVENT_KIND_COUNT] = {
    [EVENT_FOOTSTEP] = {0.20f, 0.22f, .strands = {
    //   at     attack  decay   hertz glide width level
        {0,     0.003f, 0.022f, 125,  -8,   0,    0.8f},  // the heel
        {0,     0.002f, 0.020f, 420,  -4,   1.0f, 0.8f},
        {0,     0.004f, 0.022f, 1900, -2,   0.8f, 0.16f}, // grit
        {0.07f, 0.008f, 0.024f, 700,  0,    0.9f, 0.30f}, // the sole
        {0.08f, 0.012f, 0.030f, 2500, -2,   0.7f, 0.07f}}},
    [EVENT_FOOTSTEP_IN_MUD] = {0.24f, 0.22f, .strands = {
        {0,     0.010f, 0.040f, 95,   -4,   0,    0.8f},
        {0,     0.020f, 0.050f, 600,  -7,   0.3f, 0.6f},  // sinking in
        {0.03f, 0.020f, 0.035f, 1500, -5,   0.3f, 0.14f},
        {0.17f, 0.040f, 0.030f, 380,  9,    0.2f, 0.4f},  // pulling out
        {0.25f, 0.003f, 0.012f, 330,  16,   0,    0.25f}}},
    [EVENT_FOOTSTEP_IN_WATER] = {0.22f, 0.3f, .strands = {
        {0,     0.004f, 0.025f, 190,  8,    0,    0.5f},
        {0,     0.012f, 0.060f, 2300, -1,   0.9f, 0.45f}, // the splash
        {0.05f, 0.050f, 0.070f, 950,  1,    0.7f, 0.35f},
        {0.06f, 0.002f, 0.016f, 620,  10,   0,    0.35f}, // bubbles, which rise in pitch
        {0.13f, 0.002f, 0.013f, 950,  10,   0,    0.28f},
        {0.21f, 0.002f, 0.011f, 1350, 10,   0,    0.18f},
        {0.29f, 0.002f, 0.011f, 1100, 10,   0,    0.10f}}},
    [EVENT_CARVING_STEP] = {0.11f, 0, .strands = { // a wooden bar
        {0, 0.003f, 0.090f, C4,     0, 0,    1},
        {0, 0.002f, 0.022f, 4 * C4, 0, 0,    0.2f},
        {0, 0.001f, 0.005f, 2 * C4, 0, 0.6f, 0.25f}}},
    [EVENT_SOLVER_STEP] = {0.085f, 0, .strands = { // glass
        {0, 0.008f, 0.140f, C4,     0, 0, 1},
        {0, 0.008f, 0.090f, 2 * C4, 0, 0, 0.3f},
        {0, 0.005f, 0.045f, 3 * C4, 0, 0, 0.08f}}},
    [EVENT_ALGORITHM_FINISHED] = {0.18f, 0, .strands = {
        {0, 0.006f, 0.220f, C5,     0, 0, 1},
        {0, 0.004f, 0.100f, 2 * C5, 0, 0, 0.2f}},
        {{0, 0}, {0.11f, 7}, {0.22f, 12}}},
    [EVENT_SOLVER_FAILED] = {0.18f, 0, .strands = {
        {0, 0.010f, 0.200f, C4,     0, 0, 1},
        {0, 0.010f, 0.100f, 2 * C4, 0, 0, 0.3f}},
        {{0, 0}, {0.2f, -5}}},
    [EVENT_GOAL_REACHED] = {0.34f, 0, .strands = { // bells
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

static Strand varied(Strand strand, float variety, Random *random) {
    strand.at *= 1 + variety * noise(random);
    strand.hertz *= 1 + variety * noise(random);
    strand.level *= 1 + variety * noise(random);
    return strand;
}

// A state-variable filter. Fed noise, it passes a band; with no damping, it rings as a sine.
static void add_strand(Clip *clip, Strand strand, Random *random) {
    const size_t first = (size_t)(strand.at * RATE);
    const float seconds = strand.attack + DECAYS_TO_SILENCE * strand.decay;
    const size_t end = (size_t)min_i64((int64_t)first + (int64_t)(seconds * RATE), LONGEST_CLIP);
    for (; clip->count < end; clip->count++) {
        clip->mix[clip->count] = 0;
    }
    float tuning = 2 * sinf(GLM_PIf * strand.hertz / RATE);
    const float gliding = exp2f(strand.glide / RATE);
    const float fading = expf(-1 / (strand.decay * RATE));
    const float rising = 1 / (strand.attack * RATE);
    const float drive = sqrtf(3 * strand.width / tuning); // as loud as the sine, whatever the band
    float band = 0;
    float low = strand.width > 0 ? 0 : 1;
    float onset = 0;
    for (size_t i = first; i < end; i++) {
        low += tuning * band;
        band += tuning * (drive > 0 ? drive * noise(random) - strand.width * band - low : -low);
        tuning *= gliding;
        if (onset + rising < 1) {
            onset += rising;
        } else {
            strand.level *= fading;
        }
        clip->mix[i] += band * onset * strand.level;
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
        for (size_t j = 0; j < MOST_STRANDS && instrument->strands[j].level > 0; j++) {
            Strand strand = varied(instrument->strands[j], instrument->variety, &random);
            strand.at += strike.at;
            strand.hertz *= exp2f((float)(cue.semitones + strike.semitones) / 12);
            add_strand(clip, strand, &random);
        }
    }
    const float softening = 1 - instrument->variety * fabsf(noise(&random));
    // The ear takes the square of the setting for an even scale.
    finish(clip, instrument->peak * cue.loudness * softening * volume * volume, cue.pan);
}
