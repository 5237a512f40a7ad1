// What Mesa forgives, and other drivers may not.
#include "render/context.h"
#include "render/embedded.h"
#include "render/multisample.h"
#include "render/offscreen.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 16 };

static void GLAD_API_PTR refuse_to_blit(GLint a, GLint b, GLint c, GLint d, GLint e, GLint f,
                                        GLint g, GLint h, GLbitfield mask, GLenum filter) {
    (void)a, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h, (void)mask,
        (void)filter;
    glEnable(GL_NONE); // any error will do
}

static void require_drawing_to_arrive(bool smoothed) {
    Offscreen offscreen = {0};
    REQUIRE(offscreen_create(&offscreen, SIDE, SIDE, &fault));
    glad_glBlitFramebuffer = smoothed ? glad_glBlitFramebuffer : refuse_to_blit;
    Multisample target = {0};
    multisample_begin(&target, screen_for_picture(SIDE, SIDE));
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    multisample_end(&target);
    uint8_t *pixels = context_read_pixels(SIDE, SIDE, &fault);
    REQUIRE(pixels && context_check(&fault) && target.usable == smoothed);
    assert_memory_equal(pixels, "\xFF\x00\xFF", 3);
    free(pixels);
    multisample_destroy(&target);
    offscreen_destroy(&offscreen);
}

TEST(a_driver_that_cannot_resolve_samples_draws_without_them) {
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
        cmocka_unit_test(a_driver_that_cannot_resolve_samples_draws_without_them),
        cmocka_unit_test(no_smoothstep_has_its_edges_reversed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
