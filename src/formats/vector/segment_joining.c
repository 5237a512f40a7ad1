#include "formats/vector/segment_joining.h"

#include "base/memory.h"

#include <stdlib.h>

#define ROUNDING_ERROR 1e-5

// Near half a turn and near a whole one, an arc's ends and radius say little about its centre.
#define MOST_BEND (0.34 * FULL_TURN)

static bool nearly_equal(Vec2d a, Vec2d b) {
    return fabs(a.x - b.x) < ROUNDING_ERROR && fabs(a.y - b.y) < ROUNDING_ERROR;
}

static bool continues_smoothly(Segment first, Segment second) {
    return nearly_equal(segment_tangent(first, 1), segment_tangent(second, 0));
}

static bool makes_one_segment(Segment first, Segment second) {
    const bool curves_alike =
        first.bend == 0 || second.bend == 0
            ? first.bend == second.bend
            : first.bend * second.bend > 0 && fabs(first.bend + second.bend) < MOST_BEND &&
                  fabs(segment_radius(first) / segment_radius(second) - 1) < ROUNDING_ERROR;
    return curves_alike && continues_smoothly(first, second);
}

void segment_run_add(void *context, Segment segment) {
    SegmentRun *run = context;
    if (run->is_holding && nearly_equal(run->held.to, segment.from)) {
        if (makes_one_segment(run->held, segment)) {
            run->held = (Segment){run->held.from, segment.to, run->held.bend + segment.bend};
            return;
        }
        segment.from = run->held.to;
    }
    segment_run_flush(run);
    run->held = segment;
    run->is_holding = true;
}

void segment_run_flush(SegmentRun *run) {
    if (run->is_holding) {
        run->visitor.visit(run->visitor.context, run->held);
    }
    run->is_holding = false;
}

void segment_pile_add(void *context, Segment segment) {
    SegmentPile *pile = context;
    if (RESERVE(pile->segments, pile->count, pile->capacity)) {
        pile->segments[pile->count++] = segment;
    } else {
        pile->out_of_memory = true;
    }
}

// Segment n has ends 2n and 2n + 1.
typedef struct {
    Vec2d at;
    uint32_t number;
} End;

// What an end leads on to, if that is not another end.
#define LOOSE UINT32_MAX
#define VISITED (UINT32_MAX - 1)

static Segment leaving(const SegmentPile *pile, uint32_t end) {
    return end % 2 ? segment_reversed(pile->segments[end / 2]) : pile->segments[end / 2];
}

static int compare_ends(const void *first, const void *second) {
    const End *a = first;
    const End *b = second;
    if (a->at.y != b->at.y) {
        return a->at.y < b->at.y ? -1 : 1;
    }
    if (a->at.x != b->at.x) {
        return a->at.x < b->at.x ? -1 : 1;
    }
    return (a->number > b->number) - (a->number < b->number);
}

static void pair_ends(const SegmentPile *pile, End *ends, uint32_t *partners) {
    const uint32_t count = 2 * (uint32_t)pile->count;
    for (uint32_t end = 0; end < count; end++) {
        ends[end] = (End){leaving(pile, end).from, end};
        partners[end] = LOOSE;
    }
    qsort(ends, count, sizeof *ends, compare_ends);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = i + 1; j < count && vec2d_equal(ends[i].at, ends[j].at); j++) {
            const uint32_t a = ends[i].number;
            const uint32_t b = ends[j].number;
            if (partners[a] == LOOSE && partners[b] == LOOSE &&
                continues_smoothly(leaving(pile, a ^ 1), leaving(pile, b))) {
                partners[a] = b;
                partners[b] = a;
            }
        }
    }
}

static void visit_chain(const SegmentPile *pile, uint32_t *partners, uint32_t end,
                        SegmentVisitor visitor) {
    SegmentRun run = {.visitor = visitor};
    while (end != LOOSE && partners[end] != VISITED) {
        segment_run_add(&run, leaving(pile, end));
        const uint32_t next = partners[end ^ 1];
        partners[end] = partners[end ^ 1] = VISITED;
        end = next;
    }
    segment_run_flush(&run);
}

bool segment_pile_join(SegmentPile *pile, SegmentVisitor visitor, Error *error) {
    const uint32_t count = 2 * (uint32_t)pile->count;
    End *ends = memory_zeroed(count + 1, sizeof *ends);
    uint32_t *partners = memory_zeroed(count + 1, sizeof *partners);
    const bool ok = ends && partners && !pile->out_of_memory;
    if (ok) {
        pair_ends(pile, ends, partners);
        for (uint32_t end = 0; end < count; end++) {
            if (partners[end] == LOOSE) {
                visit_chain(pile, partners, end, visitor);
            }
        }
        for (uint32_t end = 0; end < count; end += 2) { // what is left are closed loops
            visit_chain(pile, partners, end, visitor);
        }
    }
    free(ends);
    free(partners);
    free(pile->segments);
    *pile = (SegmentPile){0};
    return ok || FAIL_NO_MEMORY(error);
}
