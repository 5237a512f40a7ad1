#include "render/decals.h"

_Static_assert(PROGRAM_SNORE - PROGRAM_RIPPLE == DECAL_KIND_COUNT - 1, "each kind has a program");

void decals_draw(const Instances *instances, Programs *programs, const Scene *scene) {
    programs->camera = &scene->camera;
    for (DecalKind kind = 0; kind < DECAL_KIND_COUNT; kind++) {
        const DecalList *list = &scene->decals[kind];
        if (list->count > 0) {
            programs_use(programs, (ProgramName)(PROGRAM_RIPPLE + kind));
            instances_draw(instances, list->items, list->count);
        }
    }
    programs->camera = NULL;
}
