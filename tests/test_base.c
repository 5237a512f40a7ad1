#include "base/output.h"
#include "base/path.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

TEST(the_stream_is_splitmix64) {
    // The published first outputs for a state of 0.
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
}

TEST(bit_runs_start_at_any_index) {
    const uint64_t run = UINT64_C(0x9e3779b97f4a7c15);
    for (int64_t index = 0; index < 130; index++) {
        uint64_t bits[4] = {0};
        bits_merge(bits, index, run);
        assert_int_equal(bits_load(bits, index), run);
        for (int64_t bit = 0; bit < 256; bit++) {
            assert_int_equal(bit_get(bits, bit),
                             bit >= index && bit < index + 64 ? run >> (bit - index) & 1 : 0);
        }
    }
}

TEST(numbers_stop_at_their_limit) {
    uint64_t number = 0;
    const char *cursor = "18446744073709551615x";
    REQUIRE(text_take_number(&cursor, UINT64_MAX, &number));
    assert_int_equal(number, UINT64_MAX);
    assert_string_equal(cursor, "x");
    const char *const refused[] = {"18446744073709551616", "-1", "",
                                   "340282366920938463463374607431768211457"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        cursor = refused[i];
        REQUIRE(!text_take_number(&cursor, UINT64_MAX, &number));
    }
    assert_string_equal(text_grouped(1234567).text, "1,234,567");
    assert_string_equal(text_bytes(1536).text, "1.5 KiB");
    assert_string_equal(text_bytes(999.4 * 1024).text, "999 KiB");
    assert_string_equal(text_bytes(999.7 * 1024).text, "0.976 MiB");
}

TEST(a_whole_number_may_be_written_as_a_float) {
    int64_t numbers[6] = {0};
    const char *cursor = "3.00 -1.250000000000000000e+02,0E+00;12e2 0.3e1 7east";
    assert_int_equal(text_take_integers(&cursor, 1200, numbers, 6), 6);
    assert_memory_equal(numbers, ((int64_t[]){3, -125, 0, 1200, 3, 7}), sizeof numbers);
    assert_string_equal(cursor, "east");
    const char *const refused[] = {"3.5", "3.001", "1.25e1", "1.201e3", "1e99"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        cursor = refused[i];
        assert_int_equal(text_take_integers(&cursor, 1200, numbers, 1), 0);
    }
}

TEST(cleaned_text_keeps_accents_and_loses_escapes) {
    char clean[32];
    text_clean(clean, sizeof clean, "é\x1b[2J\xff", false);
    assert_string_equal(clean, "é\uFFFD[2J\uFFFD");
    text_clean(clean, sizeof clean, "a\nb", true);
    assert_string_equal(clean, "a\nb");
}

static void write_then_close(const char *path, bool complete) {
    Output *output = output_open(path, &fault);
    REQUIRE(output);
    output_print(output, "new %d", 2);
    assert_int_equal(output_close(output, complete, &fault), complete);
}

static void require_content(const char *name, const char *expected) {
    char *content = file_content(scratch_path(name));
    assert_string_equal(content, expected);
    free(content);
}

TEST(an_unfinished_write_leaves_the_older_file) {
    write_then_close(scratch_file("kept", "old"), false);
    require_content("kept", "old");
    write_then_close(scratch_path("kept"), true);
    require_content("kept", "new 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(bit_runs_start_at_any_index),
        cmocka_unit_test(numbers_stop_at_their_limit),
        cmocka_unit_test(a_whole_number_may_be_written_as_a_float),
        cmocka_unit_test(cleaned_text_keeps_accents_and_loses_escapes),
        cmocka_unit_test(an_unfinished_write_leaves_the_older_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
