"""Prints the route through a maze file or a maze ID, by calling libmazewalk through ctypes.

    python3 route.py prim-hex-12x9-s1
"""

import ctypes
import sys
from ctypes import POINTER, c_bool, c_char, c_char_p, c_int32, c_int64, c_uint64, c_void_p
from typing import Optional


class Error(ctypes.Structure):
    _fields_ = [("code", c_int32), ("message", c_char * 1024)]


class Cell(ctypes.Structure):
    _fields_ = [("x", c_int64), ("y", c_int64)]


class SolveOptions(ctypes.Structure):
    _fields_ = [
        ("solver", c_char_p),
        ("watcher", c_void_p),
        ("threads", c_int32),
        ("reserved", c_uint64 * 16),
    ]


CellVisitor = ctypes.CFUNCTYPE(c_bool, c_void_p, Cell)

library = ctypes.CDLL("libmazewalk.so.0")
library.mazewalk_open.argtypes = [c_char_p, c_void_p, POINTER(Error)]
library.mazewalk_open.restype = c_void_p
library.mazewalk_solve.argtypes = [c_void_p, POINTER(SolveOptions), POINTER(Error)]
library.mazewalk_solve.restype = c_void_p
library.mazewalk_visit_route.argtypes = [c_void_p, CellVisitor, c_void_p, POINTER(Error)]
library.mazewalk_visit_route.restype = c_bool
library.mazewalk_close.argtypes = library.mazewalk_solution_close.argtypes = [c_void_p]


def route(name: str, solver: str = "astar") -> list[tuple[int, int]]:
    """The cells from the start to a goal; none if there is no route."""
    cells: list[tuple[int, int]] = []

    def keep(_context: Optional[int], cell: Cell) -> bool:
        cells.append((cell.x, cell.y))
        return True

    error = Error()
    maze = library.mazewalk_open(name.encode(), None, error)
    solution = maze and library.mazewalk_solve(maze, SolveOptions(solver.encode()), error)
    visited = solution and library.mazewalk_visit_route(solution, CellVisitor(keep), None, error)
    library.mazewalk_solution_close(solution)
    library.mazewalk_close(maze)
    if not visited:
        raise RuntimeError(error.message.decode())
    return cells


if __name__ == "__main__":
    for x, y in route(sys.argv[1]):
        print(f"{x},{y}")
