// What Mesa forgives, and other drivers may not.
#include "render/context.h"
#include "render/embedded.h"
#include "render/offscreen.h"
#include "render/target.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 16 };

static PFNGLRENDERBUFFERSTORAGEMULTISAMPLEPROC real_storage;

static void GLAD_API_PTR refuse_samples(GLenum target, GLsizei samples, GLenum storage,
                                        GLsizei width, GLsizei height) {
    real_storage(target, samples * 1000, storage, width, height);
}

static void require_drawing_to_arrive(bool smoothed) {
    Offscreen offscreen = {0};
    REQUIRE(offscreen_create(&offscreen, SIDE, SIDE, &fault));
    real_storage = glad_glRenderbufferStorageMultisample;
    glad_glRenderbufferStorageMultisample = smoothed ? real_storage : refuse_samples;
    Target target = {0};
    target_begin(&target,
                 (TargetFormat){SIDE / 2, SIDE / 2, .has_depth = true, .multisampled = true});
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    target_finish(&target);
    target_show(&target, SIDE, SIDE);
    uint8_t *pixels = context_read_pixels(SIDE, SIDE, &fault);
    REQUIRE(pixels && context_check(&fault) && (target.samples != 0) == smoothed);
    assert_memory_equal(&pixels[4 * SIDE * SIDE - 4], "\xFF\x00\xFF", 3);
    free(pixels);
    target_destroy(&target);
    offscreen_destroy(&offscreen);
}

TEST(a_driver_with_no_room_for_samples_draws_without_them) {
    require_drawing_to_arrive(true);
    require_drawing_to_arrive(false);
}

// GLSL leaves it undefined unless the first edge is below the second.
TEST(no_smoothstep_has_its_edges_reversed) {
    int32_t checked = 0;
    for (const Embedded *file = embedded_files; file->name; file++) {
        for (const char *call = (const char *)file->bytes; (call = strstr(call, "smoothstep("));) {
            call += strlen("smoothstep(");
            char *end = NULL;
            const double first = strtod(call, &end);
            const double second = *end == ',' ? strtod(end + 1, &end) : 0;
            if (*end == ',' && first >= second) {
                fail_msg("%s has smoothstep(%.20s", file->name, call);
            }
            checked += *end == ',';
        }
    }
    REQUIRE(checked > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_driver_with_no_room_for_samples_draws_without_them),
        cmocka_unit_test(no_smoothstep_has_its_edges_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
