#include "base/path.h"
#include "base/seekable_file.h"
#include "support.h"

#include <stdlib.h>
#include <unistd.h>

TEST(only_a_plain_relative_path_leads_down) {
    REQUIRE(path_stays_inside("a/b..c/é.txt"));
    REQUIRE(!path_stays_inside("/a") && !path_stays_inside("../a") &&
            !path_stays_inside("a/../../b"));
}

TEST(parents_are_made_unless_a_file_is_in_the_way) {
    REQUIRE(path_make_parents(scratch_path("é//迷路/name"), &fault));
    REQUIRE(path_is_folder(scratch_path("é/迷路")) && !path_exists(scratch_path("é/迷路/name")));
    REQUIRE(rmdir(scratch_path("é/迷路")) == 0 && rmdir(scratch_path("é")) == 0);
    scratch_file("plain", "");
    REQUIRE_FAULT(path_make_parents(scratch_path("plain/a/name"), &fault),
                  "plain: cannot make this folder");
}

TEST(renaming_replaces) {
    char from[LONGEST_PATH];
    snprintf(from, sizeof from, "%s", scratch_file("from", "new"));
    REQUIRE(path_rename(from, scratch_file("to", "old"), &fault));
    char *content = file_content(scratch_path("to"));
    assert_string_equal(content, "new");
    free(content);
    REQUIRE_FAULT(path_rename(from, scratch_path("to"), &fault), "No such file");
}

// On Windows a read at an offset also moves the place where the next plain write would go.
TEST(a_seekable_file_grows_at_its_end_wherever_it_was_last_read) {
    SeekableFile storage;
    char text[7] = "";
    REQUIRE(seekable_create(&storage, NULL, &fault) && seekable_append(&storage, "abc", 3, &fault));
    REQUIRE(seekable_read(&storage, 0, text, 1, &fault) &&
            seekable_append(&storage, "def", 3, &fault));
    REQUIRE(seekable_read(&storage, 0, text, 6, &fault));
    assert_string_equal(text, "abcdef");
    REQUIRE_FAULT(seekable_read(&storage, 4, text, 3, &fault), "cut short");
    seekable_close(&storage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_plain_relative_path_leads_down),
        cmocka_unit_test(parents_are_made_unless_a_file_is_in_the_way),
        cmocka_unit_test(renaming_replaces),
        cmocka_unit_test(a_seekable_file_grows_at_its_end_wherever_it_was_last_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
