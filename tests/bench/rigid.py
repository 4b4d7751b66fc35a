#!/usr/bin/python3
"""rigidsim beside Box3D, on a pyramid of cubes and a tumbling pile."""
import math
import random
from pathlib import Path

from measure import REPEATS, WORK, Table, Targets, best, output, peer, ratio, read_table, run_parts

SECONDS, STEPS = "5", 300


def world(name: str, lines: list[str]) -> Path:
    path = WORK / f"{name}.world"
    start = ["groundwork world 1", "sleep off", "plane ground normal 0 0 1 at 0 0 0 friction 0.6"]
    path.write_text("\n".join(start + lines) + "\n")
    return path


def race(path: Path, least_speedup: float, targets: Targets) -> dict[str, float]:
    """Times both, and gives the peer's figures."""
    ours = 1000 * best(["rigidsim", "-j1", "-d", SECONDS, path]).cpu / STEPS
    runs = [peer("BOX3D", path, SECONDS) for _ in range(REPEATS)]
    theirs = min(runs, key=lambda row: row.get("step_ms", 0))
    speedup = ratio(theirs.get("step_ms"), ours)
    Table(f"The {path.stem}, -j 1", "world step_ms box3d_ms speedup").row(
        path.stem, ours, theirs.get("step_ms"), speedup)
    targets.add(f"the {path.stem}: times Box3D's speed", speedup, ">=", least_speedup)
    return theirs


def places(path: Path, seconds: str) -> list[list[float]]:
    rows = read_table(output("rigidsim", "-d", seconds, path))
    return [[1000 * float(row[f"{axis}_m"]) for axis in "xyz"] for row in rows]


def pyramid(targets: Targets) -> None:
    path = world("pyramid", [
        f"box b{side}-{i}-{k} size 1 1 1 mass 1000 friction 0.6 "
        f"at {1.05 * (i - (side - 1) / 2):.3f} {1.05 * (k - (side - 1) / 2):.3f} {14.5 - side}"
        for side in range(14, 0, -1) for i in range(side) for k in range(side)])
    theirs = race(path, 2, targets)
    start, end = places(path, "0"), places(path, SECONDS)
    drift = max(math.dist(before[:2], after[:2]) for before, after in zip(start, end))
    sink = start[-1][2] - end[-1][2]
    targets.add("its top sinks, against Box3D's: mm", sink, "<=", theirs.get("sink_mm", 5.5))
    targets.add("its greatest drift, against Box3D's: mm", drift, "<=", theirs.get("drift_mm", 3.6))


def pit(bodies: int) -> Path:
    """Boxes and spheres that fall into a pit, in layers of 225."""
    chance = random.Random(1)
    lines = [f"plane wall{x}{y} normal {x} {y} 0 at {-14 * x} {-14 * y} 0 friction 0.6"
             for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    for i in range(bodies):
        x, y, z = (round(chance.uniform(0.5, 1), 3) for _ in range(3))
        shape = f"box b{i} size {x} {y} {z} mass 500" if i % 2 else f"sphere b{i} radius {x / 2} mass 300"
        at = 1.3 * (i % 15 - 7) + 0.2 * z, 1.3 * (i // 15 % 15 - 7) + 0.2 * x, 1 + 1.3 * (i // 225)
        lines.append(f"{shape} at {at[0]:.3f} {at[1]:.3f} {at[2]:.1f} friction 0.6 "
                     f"spin {8 * y - 6:.3f} {8 * z - 6:.3f} {8 * x - 6:.3f}")
    return world("pile", lines)


def pile(targets: Targets) -> None:
    race(pit(5000), 1, targets)


if __name__ == "__main__":
    run_parts({"pyramid": pyramid, "pile": pile})
