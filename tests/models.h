// Reads models back from their files, and examines them with no help from the code that wrote them.
#pragma once

#include "base/list.h"
#include "formats/format.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In the axes of its file.
typedef struct {
    double at[3];
} Spot;

typedef struct {
    Spot corners[3];
} SoupTriangle;

typedef LIST_OF(SoupTriangle) Soup;

static inline Spot spot_minus(Spot a, Spot b) {
    return (Spot){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]}};
}

static inline Spot spot_cross(Spot a, Spot b) {
    return (Spot){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                   a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

static inline double spot_dot(Spot a, Spot b) {
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static inline Spot twice_area(const Spot corners[3]) {
    return spot_cross(spot_minus(corners[1], corners[0]), spot_minus(corners[2], corners[0]));
}

static inline const char *model_written(const char *format, Export export) {
    const char *path = scratch_path("model");
    REQUIRE(format_write(format_for_output(format, "", &fault), &export, path, &fault));
    return path;
}

static inline void add_with_normal(Soup *soup, SoupTriangle triangle, Spot normal) {
    const Spot area = twice_area(triangle.corners);
    REQUIRE(spot_dot(area, normal) > 0.99 * sqrt(spot_dot(area, area)));
    REQUIRE(LIST_ADD(*soup, triangle));
}

static inline Soup stl_of(Export export) {
    FILE *file = fopen(model_written("stl", export), "rb");
    uint32_t count = 0;
    REQUIRE(file && fseek(file, 80, SEEK_SET) == 0 && fread(&count, 4, 1, file) == 1);
    Soup soup = {0};
    for (uint32_t i = 0; i < count; i++) {
        float numbers[13];
        REQUIRE(fread(numbers, 50, 1, file) == 1);
        Spot spots[4];
        for (size_t n = 0; n < 12; n++) {
            spots[n / 3].at[n % 3] = (double)numbers[n];
        }
        add_with_normal(&soup, (SoupTriangle){{spots[1], spots[2], spots[3]}}, spots[0]);
    }
    REQUIRE(fgetc(file) == EOF);
    fclose(file);
    return soup;
}

// One object's triangles or, for "", all of them. The axes are the file's: X, Y up, and Z.
static inline Soup obj_object(const char *text, const char *object) {
    LIST_OF(Spot) lists[2] = {0}; // of vertices, and of normals
    Soup soup = {0};
    bool is_wanted = false;
    for (const char *line = text; *line; line = strchr(line, '\n') + 1) {
        char *cursor = strchr(line, ' ');
        if (line[0] == 'o') {
            is_wanted = strncmp(line + 2, object, strlen(object)) == 0;
        } else if (line[0] == 'v' && line[1] != 't') {
            Spot spot;
            for (size_t i = 0; i < 3; i++) {
                spot.at[i] = strtod(cursor, &cursor);
            }
            REQUIRE(LIST_ADD(lists[line[1] == 'n'], spot));
        } else if (line[0] == 'f' && is_wanted) {
            SoupTriangle triangle;
            size_t numbers[3] = {0};
            for (size_t i = 0; i < 9; i++) {
                numbers[i % 3] = strtoul(cursor + 1, &cursor, 10) - 1;
                REQUIRE(numbers[0] < lists[0].count);
                triangle.corners[i / 3] = lists[0].items[numbers[0]];
            }
            REQUIRE(*cursor == '\n' && numbers[2] < lists[1].count);
            add_with_normal(&soup, triangle, lists[1].items[numbers[2]]);
        }
    }
    free(lists[0].items);
    free(lists[1].items);
    return soup;
}

typedef struct {
    Spot ends[2];
    size_t triangle;
} SoupEdge;

static inline int compare_soup_edges(const void *first, const void *second) {
    for (size_t i = 0; i < 6; i++) {
        const double a = ((const SoupEdge *)first)->ends[i / 3].at[i % 3];
        const double b = ((const SoupEdge *)second)->ends[i / 3].at[i % 3];
        if (a != b) {
            return a < b ? -1 : 1;
        }
    }
    return 0;
}

static inline size_t part_of(size_t *parts, size_t triangle) {
    while (parts[triangle] != triangle) {
        triangle = parts[triangle] = parts[parts[triangle]];
    }
    return triangle;
}

// Fails unless each edge has exactly two triangles, which run along it opposite ways. Returns how
// many separate surfaces there are.
static inline size_t require_watertight(Soup soup) {
    const size_t count = 3 * soup.count;
    SoupEdge *edges = calloc(count + 1, sizeof *edges);
    size_t *parts = calloc(soup.count + 1, sizeof *parts);
    REQUIRE(edges && parts);
    for (size_t i = 0; i < count; i++) {
        const Spot *corners = soup.items[i / 3].corners;
        edges[i] = (SoupEdge){{corners[i % 3], corners[(i + 1) % 3]}, i / 3};
        parts[i / 3] = i / 3;
    }
    qsort(edges, count, sizeof *edges, compare_soup_edges);
    size_t surfaces = soup.count;
    for (size_t i = 0; i < count; i++) {
        const SoupEdge back = {.ends = {edges[i].ends[1], edges[i].ends[0]}};
        const SoupEdge *twin = bsearch(&back, edges, count, sizeof back, compare_soup_edges);
        REQUIRE(twin && (i == 0 || compare_soup_edges(&edges[i - 1], &edges[i]) != 0));
        const size_t part = part_of(parts, edges[i].triangle);
        const size_t other = part_of(parts, twin->triangle);
        surfaces -= part != other;
        parts[part] = other;
    }
    free(edges);
    free(parts);
    return surfaces;
}

static inline double soup_volume(Soup soup) {
    double volume = 0;
    for (size_t i = 0; i < soup.count; i++) {
        volume += spot_dot(soup.items[i].corners[0], twice_area(soup.items[i].corners)) / 6;
    }
    return volume;
}

// Whether the straight line between two spots meets any triangle.
static inline bool soup_blocks(Soup soup, Spot from, Spot to) {
    const Spot way = spot_minus(to, from);
    for (size_t i = 0; i < soup.count; i++) {
        const Spot *corners = soup.items[i].corners;
        const Spot area = twice_area(corners);
        if (spot_dot(area, spot_minus(from, corners[0])) *
                spot_dot(area, spot_minus(to, corners[0])) >=
            0) {
            continue;
        }
        bool is_within = true;
        for (size_t side = 0; side < 3; side++) {
            const Spot fan = spot_cross(spot_minus(corners[side], from),
                                        spot_minus(corners[(side + 1) % 3], from));
            is_within &= spot_dot(fan, way) * spot_dot(area, way) >= -1e-12;
        }
        if (is_within) {
            return true;
        }
    }
    return false;
}

// The STL is watertight, and so is the OBJ. Returns how many separate surfaces the STL has.
static inline size_t require_sound_models(Export export) {
    Soup soup = stl_of(export);
    const size_t surfaces = require_watertight(soup);
    REQUIRE(soup_volume(soup) > 0);
    free(soup.items);
    char *obj = file_content(model_written("obj", export));
    static const char *const objects[] = {"", "floor", "route"};
    for (size_t i = 0; i < COUNT_OF(objects); i++) {
        soup = obj_object(obj, objects[i]);
        require_watertight(soup);
        REQUIRE(soup.count == 0 || soup_volume(soup) > 0);
        free(soup.items);
    }
    free(obj);
    return surfaces;
}
