#include "mouse/markings.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

enum { PAGE_SIDE = 8, PAGE_CELLS = PAGE_SIDE * PAGE_SIDE, FIRST_SLOTS = 16 };
enum { MOST_PAGES = (1 << 24) / PAGE_CELLS }; // about 240 MB

struct MarkingPage {
    Cell place; // counted in pages
    uint64_t text_clearings, colour_clearings;
    Marking cells[PAGE_CELLS];
};

static Cell page_place(Cell cell) {
    assert(cell.x >= 0 && cell.y >= 0);
    return (Cell){cell.x / PAGE_SIDE, cell.y / PAGE_SIDE};
}

static int64_t index_in_page(Cell cell) {
    return cell.y % PAGE_SIDE * PAGE_SIDE + cell.x % PAGE_SIDE;
}

// The slot that holds a page, or the empty one where it belongs.
static MarkingPage **slot_of(const Markings *markings, Cell place) {
    for (uint64_t probe = random_at((Random){0}, (uint64_t)place.x, (uint64_t)place.y);; probe++) {
        MarkingPage **slot = &markings->slots[probe & (markings->slot_count - 1)];
        if (!*slot || cell_equal((*slot)->place, place)) {
            return slot;
        }
    }
}

static MarkingPage *find_page(const Markings *markings, Cell cell) {
    return markings->slots ? *slot_of(markings, page_place(cell)) : NULL;
}

static bool grow_table(Markings *markings) {
    Markings grown = *markings;
    grown.slot_count = markings->slots ? 2 * markings->slot_count : FIRST_SLOTS;
    grown.slots = memory_zeroed(grown.slot_count, sizeof(MarkingPage *));
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; markings->slots && i < markings->slot_count; i++) {
        if (markings->slots[i]) {
            *slot_of(&grown, markings->slots[i]->place) = markings->slots[i];
        }
    }
    free(markings->slots);
    *markings = grown;
    return true;
}

static MarkingPage *add_page(Markings *markings, Cell cell, Error *error) {
    if (markings->page_count == MOST_PAGES) {
        FAIL(error, "it has visited or marked more of the maze than can be remembered");
        return NULL;
    }
    const bool has_room = markings->slots && 2 * markings->page_count < markings->slot_count;
    MarkingPage *page = has_room || grow_table(markings) ? calloc(1, sizeof *page) : NULL;
    if (!page) {
        FAIL_NO_MEMORY(error);
        return NULL;
    }
    page->place = page_place(cell);
    *slot_of(markings, page->place) = page;
    markings->page_count++;
    return page;
}

static Marking after_clearings(const Markings *markings, const MarkingPage *page, int64_t index) {
    Marking marking = page->cells[index];
    if (page->text_clearings != markings->text_clearings) {
        marking.text[0] = '\0';
    }
    if (page->colour_clearings != markings->colour_clearings) {
        marking.colour = 0;
    }
    return marking;
}

static void catch_up(const Markings *markings, MarkingPage *page) {
    if (page->text_clearings == markings->text_clearings &&
        page->colour_clearings == markings->colour_clearings) {
        return;
    }
    for (int64_t index = 0; index < PAGE_CELLS; index++) {
        page->cells[index] = after_clearings(markings, page, index);
    }
    page->text_clearings = markings->text_clearings;
    page->colour_clearings = markings->colour_clearings;
}

void markings_destroy(Markings *markings) {
    for (size_t i = 0; i < markings->slot_count; i++) {
        free(markings->slots[i]);
    }
    free(markings->slots);
    *markings = (Markings){0};
}

Marking markings_get(const Markings *markings, Cell cell) {
    const MarkingPage *page = cell.x >= 0 && cell.y >= 0 ? find_page(markings, cell) : NULL;
    return page ? after_clearings(markings, page, index_in_page(cell)) : (Marking){0};
}

Marking *markings_edit(Markings *markings, Cell cell, Error *error) {
    MarkingPage *page = find_page(markings, cell);
    page = page ? page : add_page(markings, cell, error);
    if (!page) {
        return NULL;
    }
    catch_up(markings, page);
    markings->revision++;
    return &page->cells[index_in_page(cell)];
}

void markings_clear_texts(Markings *markings) {
    markings->text_clearings++;
    markings->revision++;
}

void markings_clear_colours(Markings *markings) {
    markings->colour_clearings++;
    markings->revision++;
}
