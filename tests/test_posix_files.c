#include "base/output.h"
#include "support.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writing_keeps_links_and_permissions),
        cmocka_unit_test(a_full_device_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
