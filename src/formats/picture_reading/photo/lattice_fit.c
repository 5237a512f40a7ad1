// Points are taken along the faces of the walls, each with the direction that it faces. Near the
// middle of the maze, where perspective hardly shows, a search finds the two families of evenly
// spaced lines that most of them lie on. From there the fit grows outward: each round gives the
// points within reach to their nearest lines, and solves for the homography by least squares.
#include "formats/picture_reading/photo/lattice_fit.h"

#include "base/memory.h"
#include "base/random.h"

// The unknowns are the homography's entries, row by row. Its last is always 1.
enum { UNKNOWNS = 8, AFFINE_UNKNOWNS = 6 };
enum { MOST_SAMPLES = 30000, MOST_FIRST_SAMPLES = 500 };

// The first search tries this many directions, and frequencies round one line to a rough cell.
enum { ANGLES = 90, FREQUENCIES = 40 };
static const float least_frequency = 0.55f;
static const float frequency_step = 0.028f;

static const double first_reach = 3.5; // in cells
static const double reach_growth = 1.3;
static const double on_line = 0.2; // of a cell

// These are the shares of the points that lie on lines. Hexagons reach the first, but not the
// second.
static const double least_share = 0.8;
static const double good_share = 0.9;

static const double facing = 0.88; // the least cosine between a point's normal and its line's

typedef struct {
    Point at; // in the middle of the wall; in rough cells from the origin
    Point normal;
} WallPoint;

typedef struct {
    WallPoint *points; // nearest to the origin first
    size_t count, capacity;
    Vec2d origin;
    double pitch; // a rough one, in pixels
} WallPoints;

static Point gradient_at(const Pix *grey, int32_t x, int32_t y, int32_t reach) {
    Point sum = {0};
    for (int32_t i = -reach; i <= reach; i++) {
        sum.x += (float)(grey_at(grey, x + reach, y + i) - grey_at(grey, x - reach, y + i));
        sum.y += (float)(grey_at(grey, x + i, y + reach) - grey_at(grey, x + i, y - reach));
    }
    return sum;
}

static bool is_face(const Pix *strength, int32_t x, int32_t y) {
    return grey_at(strength, x, y) < STRENGTH_WALL &&
           max_i64(max_i64(grey_at(strength, x - 1, y), grey_at(strength, x + 1, y)),
                   max_i64(grey_at(strength, x, y - 1), grey_at(strength, x, y + 1))) >=
               STRENGTH_WALL;
}

static int compare_distances(const void *first, const void *second) {
    const Point a = ((const WallPoint *)first)->at;
    const Point b = ((const WallPoint *)second)->at;
    return (point_dot(a, a) > point_dot(b, b)) - (point_dot(a, a) < point_dot(b, b));
}

// Moves the origin to the point that is nearest to it, since the middle may be a blank room.
static void centre_points(WallPoints *walls) {
    Point nearest = walls->points[0].at;
    for (size_t i = 0; i < walls->count; i++) {
        nearest = point_length(walls->points[i].at) < point_length(nearest) ? walls->points[i].at
                                                                            : nearest;
    }
    for (size_t i = 0; i < walls->count; i++) {
        walls->points[i].at = point_sub(walls->points[i].at, nearest);
    }
    walls->origin = vec2d_add_scaled(walls->origin, vec2d_of(nearest), walls->pitch);
    qsort(walls->points, walls->count, sizeof(WallPoint), compare_distances);
}

static bool gather_points(const MazeOutline *outline, WallPoints *walls) {
    const Rect box = outline->box;
    walls->pitch = outline->scale.corridor.usual + outline->scale.wall;
    walls->origin = box_middle(box);
    // A small maze gives all its points. A large one gives all those near its middle.
    const uint64_t thinning =
        (uint64_t)(2 * rect_cell_count(box) / walls->pitch / MOST_SAMPLES) + 1;
    const int32_t reach = outline->scale.wall >= 3 && outline->scale.corridor.usual >= 6 ? 2 : 1;
    for (int32_t y = (int32_t)box.y; y < box.y + box.height; y++) {
        for (int32_t x = (int32_t)box.x; x < box.x + box.width; x++) {
            if (!is_face(outline->strength, x, y)) {
                continue;
            }
            const Point offset = vec2d_offset(walls->origin, (Vec2d){x + 0.5, y + 0.5});
            const bool is_central = (double)point_length(offset) < 2 * first_reach * walls->pitch;
            const Point gradient =
                is_central || random_mix((uint64_t)y << 32 | (uint64_t)x) % thinning == 0
                    ? gradient_at(outline->strength, x, y, reach)
                    : (Point){0};
            if (point_length(gradient) < STRENGTH_WALL) {
                continue;
            }
            if (!RESERVE(walls->points, walls->count, walls->capacity)) {
                return false;
            }
            const Point normal = point_scale(gradient, 1 / point_length(gradient));
            const Point middle = point_along(offset, normal, (float)(outline->scale.wall + 1) / 2);
            walls->points[walls->count++] =
                (WallPoint){point_scale(middle, 1 / (float)walls->pitch), normal};
        }
    }
    if (walls->count > 0) {
        centre_points(walls);
    }
    return true;
}

static size_t count_within(const WallPoints *walls, double reach) {
    size_t count = 0;
    while (count < walls->count && (double)point_length(walls->points[count].at) < reach) {
        count++;
    }
    return count;
}

// Parallel lines, which lie where dot(normal, point) * frequency + phase is a whole number.
typedef struct {
    Point normal;
    float frequency, phase;
    float score;
} LineFamily;

// Evenly spaced points add up to a long vector when each is taken as an angle at their frequency.
static LineFamily best_family_facing(const WallPoints *walls, size_t count, Point normal) {
    float places[MOST_FIRST_SAMPLES];
    size_t place_count = 0;
    for (size_t i = 0; i < count; i += count / MOST_FIRST_SAMPLES + 1) {
        if ((double)fabsf(point_dot(walls->points[i].normal, normal)) > facing) {
            places[place_count++] = point_dot(walls->points[i].at, normal) * (float)FULL_TURN;
        }
    }
    LineFamily best = {.normal = normal};
    for (int32_t step = 0; step < FREQUENCIES; step++) {
        const float frequency = least_frequency + frequency_step * (float)step;
        Point sum = {0};
        for (size_t i = 0; i < place_count; i++) {
            sum = point_add(sum, (Point){cosf(places[i] * frequency), sinf(places[i] * frequency)});
        }
        // Twice the true frequency fits as well, so lower ones are favoured.
        const float score = point_length(sum) * (1 - 0.15f * frequency);
        if (score > best.score) {
            best = (LineFamily){normal, frequency, -atan2f(sum.y, sum.x) / (float)FULL_TURN, score};
        }
    }
    return best;
}

static void put_family(LineFamily family, bool flipped, double row[3]) {
    const float sign = flipped ? -1.0f : 1.0f;
    row[0] = (double)(sign * family.normal.x * family.frequency);
    row[1] = (double)(sign * family.normal.y * family.frequency);
    row[2] = (double)(sign * family.phase);
}

// The lattice's x axis is whichever family is nearer to the picture's.
static Homography first_guess(const WallPoints *walls, double reach) {
    const size_t count = count_within(walls, reach);
    LineFamily families[ANGLES];
    LineFamily first = {0};
    LineFamily second = {0};
    for (size_t i = 0; i < ANGLES; i++) {
        const float angle = (float)i * (float)FULL_TURN / 2 / ANGLES;
        families[i] = best_family_facing(walls, count, (Point){cosf(angle), sinf(angle)});
        first = families[i].score > first.score ? families[i] : first;
    }
    for (size_t i = 0; i < ANGLES; i++) {
        const bool crosses = fabsf(point_dot(families[i].normal, first.normal)) < 0.7f;
        second = crosses && families[i].score > second.score ? families[i] : second;
    }
    const bool in_order = fabsf(first.normal.x) > fabsf(second.normal.x);
    const LineFamily across = in_order ? first : second;
    Homography guess = {.m[2][2] = 1};
    put_family(across, across.normal.x < 0, guess.m[0]);
    put_family(in_order ? second : first, false, guess.m[1]);
    return guess;
}

// The normal equations of a linear least-squares problem, with the right-hand side last.
typedef struct {
    double rows[UNKNOWNS][UNKNOWNS + 1];
} Equations;

// Gives a point to its nearest line, if it faces that way and is close to it.
static bool add_point(const Homography *map, WallPoint point, double tolerance,
                      Equations *equations) {
    const Vec2d at = vec2d_of(point.at);
    const Vec2d mapped = homography_apply(map, at);
    for (size_t axis = 0; axis < 2; axis++) {
        const double place = axis ? mapped.y : mapped.x;
        const double line = round(place);
        const Point normal = {(float)(map->m[axis][0] - place * map->m[2][0]),
                              (float)(map->m[axis][1] - place * map->m[2][1])};
        if (!(fabs(place - line) < tolerance && (double)fabsf(point_dot(normal, point.normal)) >
                                                    facing * (double)point_length(normal))) {
            continue;
        }
        double terms[UNKNOWNS + 1] = {[AFFINE_UNKNOWNS] = -line * at.x, -line * at.y, line};
        terms[3 * axis] = at.x;
        terms[3 * axis + 1] = at.y;
        terms[3 * axis + 2] = 1;
        for (size_t i = 0; i < UNKNOWNS; i++) {
            for (size_t j = 0; terms[i] != 0 && j <= UNKNOWNS; j++) {
                equations->rows[i][j] += terms[i] * terms[j];
            }
        }
        return true;
    }
    return false;
}

// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
static void solve(Equations *equations, Homography *map) {
    double(*rows)[UNKNOWNS + 1] = equations->rows;
    for (size_t pivot = 0; pivot < UNKNOWNS; pivot++) {
        for (size_t i = 0; i < UNKNOWNS; i++) {
            const double factor = i == pivot ? 0 : rows[i][pivot] / rows[pivot][pivot];
            for (size_t j = 0; j <= UNKNOWNS; j++) {
                rows[i][j] -= factor * rows[pivot][j];
            }
        }
    }
    for (size_t i = 0; i < UNKNOWNS; i++) {
        map->m[i / 3][i % 3] = rows[i][UNKNOWNS] / rows[i][i];
    }
}

// Returns the share of the first `count` points that lay on lines.
static double refine(const WallPoints *walls, size_t count, double tolerance, Homography *map) {
    // A slight pull toward the present values settles whatever the points leave open.
    Equations equations = {0};
    for (size_t i = 0; i < UNKNOWNS; i++) {
        equations.rows[i][i] = i < AFFINE_UNKNOWNS ? 0.1 : 100;
        equations.rows[i][UNKNOWNS] = equations.rows[i][i] * map->m[i / 3][i % 3];
    }
    double on_lines = 0;
    for (size_t i = 0; i < count; i++) {
        on_lines += add_point(map, walls->points[i], tolerance, &equations);
    }
    solve(&equations, map);
    return on_lines / (double)count;
}

// Returns the share of all the points that lie on its lines.
static double grow_fit(const WallPoints *walls, double reach, Homography *map) {
    *map = first_guess(walls, reach);
    double share = 1;
    for (size_t count = 0; count < walls->count && share > 0.5;) {
        count = count_within(walls, reach);
        refine(walls, count, 0.3, map);
        refine(walls, count, 0.25, map);
        share = refine(walls, count, on_line, map);
        reach *= reach_growth;
    }
    return refine(walls, walls->count, on_line, map);
}

bool lattice_fit(const MazeOutline *outline, LatticeFit *fit) {
    // Steep perspective needs a small start, and a maze with long corridors needs a large one.
    const double reaches[] = {first_reach, first_reach / 2, 2 * first_reach};
    WallPoints walls = {0};
    const bool ok = gather_points(outline, &walls);
    Homography best = {0};
    double best_share = 0;
    for (size_t i = 0; ok && walls.count > 0 && i < COUNT_OF(reaches) && best_share < good_share;
         i++) {
        Homography map;
        const double share = grow_fit(&walls, reaches[i], &map);
        best = share > best_share ? map : best;
        best_share = fmax(share, best_share);
    }
    const Homography to_rough =
        homography_scaling((Vec2d){1 / walls.pitch, 1 / walls.pitch},
                           (Vec2d){-walls.origin.x / walls.pitch, -walls.origin.y / walls.pitch});
    // The corners of thick hexagons lie on a lattice too, but on a finer one than their corridors.
    const double most_cells = best_share > good_share ? 1.5 : 1.2;
    const double cells_a_rough_cell =
        fabs(best.m[0][0] * best.m[1][1] - best.m[0][1] * best.m[1][0]);
    *fit = (LatticeFit){best_share > least_share && cells_a_rough_cell < most_cells,
                        homography_then(&to_rough, &best)};
    free(walls.points);
    return ok;
}
