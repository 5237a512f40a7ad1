#!/usr/bin/env python3
"""A flood-fill micromouse. It explores to the goal and back, and then runs the best way it knows.

    mazewalk play maze.txt --mouse "python3 examples/flood_fill.py"

It takes every wall that it has not seen to be missing, and always steps toward the lowest number.
"""
import os
import sys
from collections import deque
from collections.abc import Iterator

Cell = tuple[int, int]
SIDES = "nesw"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
TURNS: list[list[str]] = [[], ["turnRight"], ["turnRight", "turnRight"], ["turnLeft"]]


def tell(*words: object) -> None:
    print(*words, flush=True)


def ask(*words: object) -> str:
    tell(*words)
    return input()


def cells_in(variable: str, usual: list[Cell]) -> list[Cell]:
    """mazewalk says where the ends are. In mms they are always in the usual places."""
    pairs = (cell.split(",") for cell in os.environ.get(variable, "").split())
    return [(int(x), int(y)) for x, y in pairs] or usual


def beyond(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


class Mouse:
    def __init__(self, width: int, height: int, start: Cell) -> None:
        self.width, self.height = width, height
        self.cell, self.facing = start, 0
        self.walls: set[tuple[Cell, int]] = set()
        self.seen: set[Cell] = set()
        self.shown: dict[Cell, int] = {}

    def ways_from(self, cell: Cell) -> Iterator[tuple[int, Cell]]:
        for side in range(4):
            x, y = beyond(cell, side)
            if 0 <= x < self.width and 0 <= y < self.height and (cell, side) not in self.walls:
                yield side, (x, y)

    def look(self) -> bool:
        """Notes the walls of a new cell, and says whether there were any."""
        if self.cell in self.seen:
            return False
        self.seen.add(self.cell)
        known = len(self.walls)
        for turns, question in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            side = (self.facing + turns) % 4
            if ask(question) == "true":
                self.walls |= {(self.cell, side), (beyond(self.cell, side), (side + 2) % 4)}
                tell("setWall", *self.cell, SIDES[side])
        return len(self.walls) > known

    def flood(self, targets: list[Cell]) -> dict[Cell, int]:
        """Numbers each cell with its distance from the nearest target."""
        distances = dict.fromkeys(targets, 0)
        queue = deque(targets)
        while queue:
            cell = queue.popleft()
            if self.shown.get(cell) != distances[cell]:
                self.shown[cell] = distances[cell]
                print("setText", *cell, distances[cell])
            for _, neighbour in self.ways_from(cell):
                if neighbour not in distances:
                    distances[neighbour] = distances[cell] + 1
                    queue.append(neighbour)
        return distances

    def travel(self, targets: list[Cell], colour: str) -> None:
        distances = self.flood(targets)
        while self.cell not in targets:
            tell("setColor", *self.cell, colour)
            if self.look():
                distances = self.flood(targets)
            if self.cell not in distances:
                sys.exit("There is no way through.")
            side, self.cell = min(self.ways_from(self.cell),
                                  key=lambda way: (distances[way[1]], way[0] != self.facing))
            for turn in TURNS[side - self.facing]:
                ask(turn)
            self.facing = side
            ask("moveForward")


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    centre = {((width - dx) // 2, (height - dy) // 2) for dx in (0, 1) for dy in (0, 1)}
    start = cells_in("MAZEWALK_START", [(0, 0)])
    goals = cells_in("MAZEWALK_GOALS", sorted(centre))
    mouse = Mouse(width, height, start[0])
    mouse.travel(goals, "B")
    mouse.travel(start, "C")
    mouse.travel(goals, "G")


if __name__ == "__main__":
    main()
