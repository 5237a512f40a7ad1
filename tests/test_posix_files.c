#include "base/folders.h"
#include "base/output.h"
#include "support.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(writing_keeps_links_and_permissions) {
    REQUIRE(chmod(scratch_file("private", "old"), 0600) == 0);
    REQUIRE(symlink("private", scratch_path("link")) == 0);
    Output *output = output_open(scratch_path("link"), &fault);
    REQUIRE(output);
    output_print(output, "newer");
    REQUIRE(output_close(output, true, &fault));
    struct stat status;
    REQUIRE(stat(scratch_path("private"), &status) == 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(status.st_size, 5);
}

TEST(a_full_device_is_named) {
    Output *output = output_open("/dev/full", &fault);
    REQUIRE(output);
    output_write(output, "x", 1);
    REQUIRE_FAULT(output_close(output, true, &fault), "/dev/full: cannot write it: No space left");
}

static void require_pictures_at(const char *user_dirs, const char *expected) {
    FilePath path;
    scratch_file("user-dirs.dirs", user_dirs);
    REQUIRE(folder_path(FOLDER_PICTURES, "a.png", &path, &fault));
    assert_string_equal(path.text, expected);
}

TEST(the_pictures_folder_is_the_one_that_the_desktop_lists) {
    setenv("XDG_CONFIG_HOME", scratch_path(""), 1);
    setenv("HOME", "/home/ann", 1);
    unsetenv("XDG_PICTURES_DIR");
    require_pictures_at("XDG_MUSIC_DIR=\"$HOME/Musik\"\nXDG_PICTURES_DIR=\"$HOME/Bilder\"\n",
                        "/home/ann/Bilder/mazewalk/a.png");
    require_pictures_at("XDG_PICTURES_DIR=\"/old\"\n XDG_PICTURES_DIR=\"/my \\\"art\\\"\"",
                        "/my \"art\"/mazewalk/a.png");
    require_pictures_at("XDG_PICTURES_DIR=\"$HOME\"\n", "/home/ann/mazewalk/a.png");
    require_pictures_at("# XDG_PICTURES_DIR=\"/old\"\nXDG_PICTURES_DIR=\"relative\"\n",
                        "/home/ann/Pictures/mazewalk/a.png");
    setenv("XDG_PICTURES_DIR", "/chosen", 1);
    require_pictures_at("XDG_PICTURES_DIR=\"/listed\"\n", "/chosen/mazewalk/a.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_keeps_links_and_permissions),
        cmocka_unit_test(a_full_device_is_named),
        cmocka_unit_test(the_pictures_folder_is_the_one_that_the_desktop_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
