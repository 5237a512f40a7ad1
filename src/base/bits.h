// Flat arrays of bits and of nibbles. Bit arrays end in a spare word, so that a run of 64 bits may
// start at any index.
#pragma once

#include "base/common.h"

#include <string.h>

static inline uint64_t bits_word_count(int64_t bit_count) {
    return (uint64_t)bit_count / 64 + 2;
}

static ALWAYS_INLINE uint32_t bit_get(const uint64_t *bits, int64_t index) {
    return (uint32_t)(bits[index >> 6] >> (index & 63)) & 1;
}

static ALWAYS_INLINE void bit_set(uint64_t *bits, int64_t index) {
    bits[index >> 6] |= UINT64_C(1) << (index & 63);
}

static ALWAYS_INLINE void bit_clear(uint64_t *bits, int64_t index) {
    bits[index >> 6] &= ~(UINT64_C(1) << (index & 63));
}

// A word whose lowest `count` bits are set. Counts outside 0 to 64 saturate.
static ALWAYS_INLINE uint64_t bits_below(int64_t count) {
    return count >= 64 ? UINT64_MAX : (UINT64_C(1) << max_i64(count, 0)) - 1;
}

static ALWAYS_INLINE int32_t bits_lowest(uint64_t nonzero) {
    return __builtin_ctzll(nonzero);
}

static ALWAYS_INLINE int32_t bits_count(uint64_t word) {
    return __builtin_popcountll(word);
}

// The 64 bits from `index` on.
static ALWAYS_INLINE uint64_t bits_load(const uint64_t *bits, int64_t index) {
    const uint64_t *word = &bits[index >> 6];
    return word[0] >> (index & 63) | word[1] << 1 << (63 - (index & 63));
}

// Sets those of the 64 bits from `index` on that are set in `run`.
static ALWAYS_INLINE void bits_merge(uint64_t *bits, int64_t index, uint64_t run) {
    uint64_t *word = &bits[index >> 6];
    word[0] |= run << (index & 63);
    word[1] |= run >> 1 >> (63 - (index & 63));
}

// Clears those of the 64 bits from `index` on that are set in `run`.
static ALWAYS_INLINE void bits_remove(uint64_t *bits, int64_t index, uint64_t run) {
    uint64_t *word = &bits[index >> 6];
    word[0] &= ~(run << (index & 63));
    word[1] &= ~(run >> 1 >> (63 - (index & 63)));
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is its lowest");

static ALWAYS_INLINE uint64_t bytes_load(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static ALWAYS_INLINE void bytes_store(uint8_t *bytes, uint64_t word) {
    memcpy(bytes, &word, sizeof word);
}

#define EACH_BYTE UINT64_C(0x0101010101010101)

// Eight bits as eight bytes of 0 or 1, and back again.
static ALWAYS_INLINE uint64_t bits_spread(uint8_t bits) {
    return ((bits * EACH_BYTE & UINT64_C(0x8040201008040201)) + 127 * EACH_BYTE) >> 7 & EACH_BYTE;
}

static ALWAYS_INLINE uint8_t bits_gather(uint64_t bytes) {
    return (uint8_t)(bytes * UINT64_C(0x0102040810204080) >> 56);
}

static inline uint64_t nibbles_byte_count(int64_t nibble_count) {
    return (uint64_t)nibble_count / 2 + 1;
}

static ALWAYS_INLINE uint32_t nibble_get(const uint8_t *nibbles, int64_t index) {
    return (uint32_t)(nibbles[index >> 1] >> (index & 1) * 4) & 15;
}

static ALWAYS_INLINE void nibble_merge(uint8_t *nibbles, int64_t index, uint32_t value) {
    nibbles[index >> 1] |= (uint8_t)(value << (index & 1) * 4);
}

static ALWAYS_INLINE void nibble_set(uint8_t *nibbles, int64_t index, uint32_t value) {
    nibbles[index >> 1] &= (uint8_t)(0xF0 >> (index & 1) * 4);
    nibble_merge(nibbles, index, value);
}
