// Each seed was chosen by what `mazewalk info` measures: the difficulty rises by about twelve moves
// a level, and at least a third of the cells on each route are decisions. A par allows for a few
// wrong turnings, at a walk.
#include "game/challenges/journey.h"

// The goal stands in the only way out of the few hundred cells round the start, so nobody can stray
// into the rest.
#define LARGEST                                                                                    \
    "wilson-square-281474976710656x281474976710656-s48-tiled"                                      \
    "-from140737488355360.140737488355360-to140737488355372.140737488355379"

static const Level levels[LEVEL_COUNT] = {
    {"First steps", "wilson-square-8x8-s224", 40, 45,
     .line = "Find the golden beacon. It is the gold dot on the map, and shines above the walls."},
    {"The long way", "wilson-square-9x9-s564-to8.0", 55, 55,
     .line = "The map draws only what you have seen, so its gaps show where to try next."},
    {"Loops", "wilson-square-10x9-s52-b400", 45, 45,
     .line = "Some ways come round to where you have been. Chalk a wall, and you will know."},
    {"Mud", "wilson-square-11x10-s240-b500-t300", 55, 65,
     .line = "Mud slows you to half speed. The way round it may be quicker."},
    {"Hexes", "wilson-hex-11x10-s810", 65, 80,
     .line = "These cells have six sides, so look half left and half right too."},
    // The turning to the key is just before the gate, so it costs little to meet the gate first.
    {"The gate", "kruskal-square-11x11-s71", 80, 80,
     .line = "A locked gate bars the way. Its key is under the thin blue beam.", .rules.gates = 1},
    {"Rings", "wilson-round-7-s812", 65, 80,
     .line = "This maze is round, and the beacon is at its centre."},
    {"Dusk", "wilson-square-13x13-s364-to6.6", 70, 65,
     .line = "The beacon glows in the middle, but the way to it winds round.", .theme = "garden",
     .hour = DUSK},
    {"Two keys", "wilson-square-13x12-s127", 110, 110,
     .line = "Each key opens the gate of its own shape and colour.", .rules.gates = 2,
     .theme = "dungeon"},
    {"Bridges", "wilson-square-13x13-s69-w600", 70, 70,
     .line = "Here a passage can cross over another without meeting it."},
    {"Triangles", "wilson-triangle-18x10-s67", 95, 90,
     .line = "Three sides to a cell, so every way zigzags. Trust the map."},
    {"Tag", "growing-tree-square-15x14-s40-b600", 60, 60,
     .line = "A rabbit is after you. Pink rings show its search. Hide in a dead end.",
     .rules = {.pursuer = true, .pursuer_pace = 65}},
    {"Upstairs", "wilson-square-11x10-s530-n2", 85, 85,
     .line = "The beacon is on the storey above. Find the stairs."},
    {"Wild wood", "wilson-organic-15x15-s1202", 100, 120,
     .line = "No two cells are alike, and no way runs straight."},
    {"The moat", "wilson-round-9-s115-b200-t200", 75, 115, .line = "Rings, mud and a gate.",
     .rules.gates = 1, .theme = "garden", .hour = DUSK},
    {"Neon chase", "hunt-and-kill-hex-17x16-s319-b600", 85, 120,
     .line = "The pursuer is quicker now, but you can still outrun it.", .rules = {.pursuer = true},
     .theme = "neon"},
    {"Over and under", "wilson-square-16x16-s113-w400", 155, 150,
     .line = "The key may be just below your feet, and a long walk away.", .rules.gates = 1},
    {"Marsh", "wilson-triangle-26x15-s126-b300-t200", 75, 75,
     .line = "Triangles and loops, with mud to steer round."},
    {"The tower", "wilson-square-10x10-s38-n3", 105, 105,
     .line = "Three storeys. Some stairs lead only to dead ends.", .theme = "dungeon"},
    {"Roundabout", "growing-tree-round-10-s137-b500", 50, 60,
     .line = "Rings give you many ways round the pursuer, and give it as many.",
     .rules = {.pursuer = true}},
    {"Three keys", "kruskal-organic-18x17-s290", 155, 190,
     .line = "Remember where each gate was, for when you have its key.", .rules.gates = 3,
     .theme = "dungeon"},
    {"The hive", "kruskal-hex-13x12-s150-n2", 130, 190, .line = "Two storeys of hexes.",
     .theme = "neon"},
    {"All at once", "wilson-square-19x18-s200-w500-b400", 170, 165,
     .line = "Bridges, gates and the pursuer. Being caught costs you no key.",
     .rules = {.gates = 2, .pursuer = true}, .theme = "garden", .hour = DUSK},
    {"The largest maze", LARGEST, 75, 75,
     .line = "This maze is wider than Pluto's orbit. Luckily, the beacon is close.",
     .theme = "garden"},
};

const Level *journey_level(int32_t number) {
    assert(number >= 1 && number <= LEVEL_COUNT);
    return &levels[number - 1];
}
