#!/usr/bin/env python3
"""The speed of plan2grid, grid2graph and astar, beside Euclidean Hub Labelling (EHL) and Polyanya."""
import os
import statistics
import sys
from pathlib import Path
from typing import Callable, Optional

from floors import SAMPLE_PLANS, Floor, end_points, rooms_png, write_batch
from measure import (DATA, MEBIBYTE, WORK, Command, Table, Targets, best, output, peak_mb, peer, ratio,
                     read_table, run_parts, summary)

Figures = list[Optional[float]]

# The cell size at which EHL indexes each map; "-" where it cannot.
PEERS = read_table((DATA / "maps/PEERS.tsv").read_text()) if DATA else []
EHL_CELLS = {row["map"]: row["ehl_cell"] for row in PEERS}


def maps(usual: str = "") -> list[Path]:
    """Those that MAPS names, or else the usual ones, or else all. Without DATA, the sample plans."""
    every = [DATA / f"maps/{name}.map" for name in EHL_CELLS] if DATA else SAMPLE_PLANS
    wanted = os.environ.get("MAPS", "").split() or (usual.split() if DATA else [])
    unknown = set(wanted) - {path.stem for path in every}
    if unknown:
        sys.exit(f"no map {' '.join(unknown)}; the maps are: {' '.join(path.stem for path in every)}")
    return [path for path in every if not wanted or path.stem in wanted]


def random_queries(floor: Floor, count: int = 100000) -> list[str]:
    """With DATA, from its own generator, which keeps to the end points that the peers accept."""
    if not DATA:
        return [query for _, query in floor.routes(count // 5)]
    kept = WORK / f"{floor.name}-{count}.queries"
    if not kept.exists():
        kept.write_text(output(sys.executable, DATA / "../tools/make_queries.py", floor.source, str(count)))
    return kept.read_text().splitlines(keepends=True)


def polyanya(floor: Floor, queries: list[str], count: int) -> dict[str, float]:
    return peer("POLYANYA", floor.source, write_batch(queries, count)) if DATA else {}


def over(figures: Figures, combine: Callable[[list[float]], float]) -> Optional[float]:
    known = [value for value in figures if value is not None]
    return combine(known) if known else None


def indexed_queries(targets: Targets) -> None:
    table = Table("One more query and the index: processor time on one thread; build is from map to index",
                  "map query_us peer_us faster build_s ehl_s share index_mib ehl_mib share")
    speeds: Figures = []
    times: Figures = []
    sizes: Figures = []
    for floor in map(Floor, maps()):
        queries, cell = random_queries(floor), EHL_CELLS.get(floor.name, "")
        first, each = floor.query_cost("index", queries)
        build = best(["grid2graph", "-j", "1", floor.source if DATA else floor.grid]).cpu + first
        size = int(summary(*floor.astar("index", write_batch(queries, 1)))["index_bytes"]) / MEBIBYTE
        ehl = peer("EHL", floor.source, write_batch(queries, len(queries)), cell) if cell.isdigit() else {}
        rival_us = (polyanya(floor, queries, 1000) if cell == "-" else ehl).get("query_us")
        speed = ratio(rival_us, each * 1e6)
        if cell == "-":
            targets.add(f"one more query on {floor.name}, times faster than Polyanya", speed, ">=", 2)
        else:
            speeds.append(speed)
        times.append(ratio(build, ehl.get("build_s")))
        sizes.append(ratio(size, ehl.get("index_mb")))
        table.row(floor.name, each * 1e6, rival_us, speed, build, ehl.get("build_s"), times[-1], size,
                  ehl.get("index_mb"), sizes[-1])
    targets.add("one more query, times faster than EHL: geometric mean",
                over(speeds, statistics.geometric_mean), ">=", 6)
    targets.add("one more query, times faster than EHL: worst map", over(speeds, min), ">=", 2.5)
    targets.add("building the index, share of EHL's time: worst map", over(times, max), "<=", 0.1)
    targets.add("the index, share of EHL's size: worst map", over(sizes, max), "<=", 0.1)


def first_route(targets: Targets) -> None:
    table = Table("Map to first route: grid2graph | astar, on all cores; compared by processor time",
                  "map wall_ms cpu_ms meshing_ms faster")
    speeds: Figures = []
    for floor in map(Floor, maps()):
        queries = random_queries(floor, 100)
        cost = best(["grid2graph", floor.source if DATA else floor.grid], ["astar", *end_points(queries[0])])
        meshing = polyanya(floor, queries, 100).get("build_s")
        speeds.append(ratio(meshing, cost.cpu))
        table.row(floor.name, cost.wall * 1e3, cost.cpu * 1e3, ratio(meshing, 1e-3), speeds[-1])
    targets.add("map to first route, times faster than Polyanya's meshing: geometric mean",
                over(speeds, statistics.geometric_mean), ">=", 3)


def whole_pipeline(table: Table, name: str, floor: Floor) -> tuple[float, float]:
    """Seconds and MB from the image to the longest of some random routes."""
    ends = end_points(max(floor.routes(100))[1])
    pipeline: list[Command] = [floor.read, ["grid2graph"], ["astar", *ends]]
    cost, memory = best(*pipeline), peak_mb(*pipeline)
    table.row(name, summary("grid2graph", floor.grid)["nodes"], cost.wall, cost.cpu, memory)
    return cost.wall, memory


def large_images(targets: Targets) -> None:
    table = Table("Large image to first route: plan2grid -k plain | grid2graph | astar",
                  "image nodes wall_s cpu_s peak_mb")
    images = rooms_png(8192, channels=1), rooms_png(8192, channels=3)
    rooms = [whole_pipeline(table, path.stem, Floor(path)) for path in images]
    for path in sorted(DATA.glob("plans/large/*.png")) if DATA else []:
        whole_pipeline(table, path.stem, Floor(path))
    targets.add("8192 x 8192 PNG of rooms to first route, s", max(wall for wall, _ in rooms), "<=", 1)
    targets.add("8192 x 8192 PNG of rooms to first route, MB", max(memory for _, memory in rooms), "<=", 200)


def slam_maps(targets: Targets) -> None:
    table = Table("SLAM map to first route: plan2grid -r 0.25 | grid2graph | astar",
                  "map nodes wall_s cpu_s peak_mb")
    paths = [Path("samples/plans/robot.yaml"), *(sorted(DATA.glob("plans/ros/*/*.yaml")) if DATA else [])]
    walls = [whole_pipeline(table, f"{path.parent.name}/{path.stem}"[:24], Floor(path, "-r", "0.25"))[0]
             for path in paths]
    targets.add("SLAM map with -r 0.25 to first route, s: worst map", max(walls), "<=", 0.5)


def two_threads(targets: Targets) -> None:
    table = Table("A large batch: the whole process on the clock", "map queries one_s two_s faster")
    speeds = []
    for floor in map(Floor, maps("cna_floorplan brc202d Berlin_0_512")):
        queries = random_queries(floor)
        count = min(int(2 / floor.query_cost("index", queries)[1]), 8_000_000)
        batch = write_batch(queries, count)
        one, two = (best(floor.astar("index", batch, threads)).wall for threads in (1, 2))
        speeds.append(one / two)
        table.row(floor.name, count, one, two, speeds[-1])
    targets.add("two threads, times faster than one: worst map", min(speeds), ">=", 1.8)


def hazards(targets: Targets) -> None:
    table = Table("One route round a fire: the whole of astar, on the clock", "map plain_ms hazard_ms")
    walls = []
    for floor in map(Floor, maps("cna_floorplan")):
        start, goal = end_points(max(floor.routes(100))[1])
        x, y = ((int(a) + int(b)) // 2 for a, b in zip(start.split(","), goal.split(",")))
        route: Command = ["astar", "-g", floor.graph, start, goal]
        walls.append(best([*route, "-x", f"circle {x},{y} 10px"]).wall)
        table.row(floor.name, best(route).wall * 1e3, walls[-1] * 1e3)
    targets.add("one route round a hazard, ms: worst map", max(walls) * 1e3, "<=", 10)


def start_up(_: Targets) -> None:
    table = Table("Starting a tool: --version", "tool cpu_ms")
    for source in sorted(Path("cmd").glob("*.c")):
        table.row(source.stem, min(best([source.stem, "--version"]).cpu for _ in range(10)) * 1e3)


if __name__ == "__main__":
    run_parts({"queries": indexed_queries, "first": first_route, "large": large_images, "slam": slam_maps,
               "threads": two_threads, "hazards": hazards, "start": start_up})
