#!/usr/bin/python3
"""egress on large floors, beside the fast marching of scikit-fmm, whose error it also measures."""
import importlib
import importlib.util
import math
import random
import time
from pathlib import Path
from typing import Any, Callable, Optional

from floors import room_rows
from measure import REPEATS, WORK, Table, Targets, best, output, peak_mb, ratio, run, run_parts, summary

SCALE = 0.04
Rows = list[bytearray]


def rooms(side: int) -> Rows:
    return [bytearray(row) for row in room_rows(side)]


def stamp_disc(rows: Rows, x: int, y: int, radius: int) -> None:
    for row in range(max(y - radius, 0), min(y + radius + 1, len(rows))):
        half = math.isqrt(radius**2 - (row - y)**2)
        left, right = max(x - half, 0), min(x + half + 1, len(rows))
        rows[row][left:right] = bytes(right - left)


def ragged(side: int) -> Rows:
    """The rooms as a scan shows them: with lumps along the walls, and a round table in each."""
    rows, chance = rooms(side), random.Random(1)
    for _ in range(side * side // 80):
        x, y = chance.randrange(8, side - 8), chance.randrange(8, side - 8)
        beside = [rows[y + step][x // 128 * 128 + 2] for step in (-8, 8)] if x % 128 in (0, 6) else \
            [rows[y // 128 * 128 + 2][x + step] for step in (-8, 8)] if y % 128 in (0, 6) else [1]
        if not any(beside):
            stamp_disc(rows, x, y, chance.randrange(1, 3))
    for top in range(0, side, 128):
        for left in range(0, side, 128):
            stamp_disc(rows, left + chance.randrange(50, 85), top + chance.randrange(50, 85), 12)
    return rows


def hall(side: int) -> Rows:
    """One space with round columns, where every wedge is long."""
    rows = [bytearray(b"\xff" * side) for _ in range(side)]
    for y in range(150, side - 100, 200):
        for x in range(150, side - 100, 200):
            stamp_disc(rows, x, y, 8)
    return rows


def make_graph(rows: Rows, exits: list[tuple[int, int]]) -> Path:
    image, marks, graph = WORK / "egress.pgm", WORK / "egress.marks", WORK / "egress.graph"
    image.write_bytes(f"P5\n{len(rows)} {len(rows)}\n255\n".encode() + b"".join(rows))
    marks.write_text("".join(f"exit E{i} {x + 0.5},{y + 0.5}\n" for i, (x, y) in enumerate(exits)))
    run(["plan2grid", "-k", "plain", "-s", str(SCALE), "-m", marks, "-o", WORK / "egress.pbm", image])
    run(["grid2graph", "-o", graph, WORK / "egress.pbm"])
    return graph


def four_exits(side: int) -> list[tuple[int, int]]:
    return [(x, y) for x in (25, side - 20) for y in (25, side - 20)]


def fast_marching(rows: Rows, exits: list[tuple[int, int]], graph: Path) -> list[Optional[float]]:
    """Its seconds, in memory and to second order, and its mean and greatest error in pixels."""
    if not importlib.util.find_spec("skfmm"):
        return [None] * 3
    numpy: Any = importlib.import_module("numpy")
    skfmm: Any = importlib.import_module("skfmm")
    walls = numpy.array(rows) == 0
    y, x = numpy.indices(walls.shape)
    # The front starts as a true circle, which is the method's best case.
    start = 4.0
    level = numpy.ma.MaskedArray(numpy.min([numpy.hypot(x - a, y - b) for a, b in exits], 0) - start, walls)
    seconds = math.inf
    for _ in range(REPEATS):
        began = time.process_time()
        marched = skfmm.distance(level, order=2) + start
        seconds = min(seconds, time.process_time() - began)
    cells = numpy.loadtxt(output("egress", "-r", "0", "-t", "cells", graph).splitlines(), skiprows=1,
                          usecols=(1, 2, 3))
    errors = abs(marched[cells[:, 1].astype(int), cells[:, 0].astype(int)] - cells[:, 2] / SCALE)
    return [seconds, float(errors.mean()), float(errors.max())]


def four_megapixels(targets: Targets) -> None:
    table = Table("2048 x 2048, four exits: the summary, with each exit lost in turn",
                  "floor corners default_s r0_s r0_one_thread_s fmm_s times_faster fmm_mean_px fmm_max_px")
    makers: list[Callable[[int], Rows]] = [rooms, ragged, hall]
    slowest = 0.0
    for maker in makers:
        rows = maker(2048)
        graph = make_graph(rows, four_exits(2048))
        corners = summary("grid2graph", WORK / "egress.pbm")["nodes"]
        usual, bare = best(["egress", graph]).wall, best(["egress", "-r", "0", graph]).wall
        alone = best(["egress", "-j", "1", "-r", "0", graph]).cpu
        seconds, mean_error, max_error = fast_marching(rows, four_exits(2048), graph)
        table.row(maker.__name__, corners, usual, bare, alone, seconds, ratio(seconds, alone), mean_error,
                  max_error)
        slowest = max(slowest, usual, bare)
    targets.add("egress on 4 megapixels, s: worst floor", slowest, "<=", 0.3)


def many_exits(targets: Targets) -> None:
    table = Table("2048 x 2048 of rooms: the summary, with each exit lost in turn", "exits wall_s cpu_s")
    for across in (5, 10):
        steps = [i * 16 // across * 128 + 64 for i in range(across)]
        cost = best(["egress", make_graph(rooms(2048), [(x, y) for x in steps for y in steps])])
        table.row(str(across**2), cost.wall, cost.cpu)
    targets.add("egress on 4 megapixels with 100 exits, s", cost.wall, "<=", 0.3)


def large(_: Targets) -> None:
    table = Table("8192 x 8192 of rooms, four exits", "table wall_s peak_mb")
    graph = make_graph(rooms(8192), four_exits(8192))
    for name in ("summary", "field"):
        table.row(name, best(["egress", "-t", name, graph]).wall, peak_mb(["egress", "-t", name, graph]))


if __name__ == "__main__":
    run_parts({"floors": four_megapixels, "exits": many_exits, "large": large})
