#!/usr/bin/python3
"""scene2png at 1280 by 720: against llvmpipe, with many instances, and with each pre-pass."""
import math
import os
import random
import subprocess
from pathlib import Path
from typing import Iterable, Iterator

from measure import WORK, Table, Targets, best, output, peak_mb, read_table, run_parts

COLOURS = ["0.8 0.3 0.2", "0.3 0.6 0.3", "0.3 0.4 0.8", "0.8 0.7 0.4"]


def write_scene(name: str, camera: str, lines: Iterable[str]) -> Path:
    path = WORK / f"{name}.scene"
    head = ["groundwork scene 1", "sun - look 1 2 -2 intensity 0.8", "sky - intensity 0.25",
            f"camera view {camera}", *(f"material m{i} colour {colour}" for i, colour in enumerate(COLOURS))]
    path.write_text("\n".join([*head, *lines, "end\n"]))
    return path


def hills(triangles: int) -> Path:
    """One mesh that fills the picture."""
    side = round(math.sqrt(triangles / 2))

    def lines() -> Iterator[str]:
        yield "mesh hills smooth"
        for row in range(side + 1):
            for column in range(side + 1):
                x, y = 32 * column / side - 16, 18 * row / side - 9
                yield f"v {x:.4f} {y:.4f} {math.sin(x) * math.cos(1.3 * y) / 2:.4f}"
        for row in range(side):
            for first in range(row * (side + 1) + 1, (row + 1) * (side + 1)):
                yield f"f {first} {first + 1} {first + side + 2} {first + side + 1}"
        yield "instance - hills material m1"

    return write_scene(f"hills{triangles}", "at 0 -5 13 look 0 -1 0", lines())


def scatter(solid: str, count: int, size: float, role: str = "") -> Iterator[str]:
    chance = random.Random(1)
    for i in range(count):
        x, y, z = chance.uniform(-14, 14), chance.uniform(-4, 8), chance.uniform(-7, 7)
        yield (f"instance - {solid} material m{i % 4} at {x:.3f} {y:.3f} {z:.3f} size {size} {size} {size} "
               f"turn 1 2 3 {chance.randrange(360)} {role}")


def balls(triangles: int) -> Path:
    """Instances that hide each other. A sphere has 960 triangles."""
    count = math.ceil(triangles / 960)
    return write_scene(f"balls{triangles}", "at 0 -14 0 look 0 0 0",
                       scatter("sphere", count, round(26 / math.sqrt(count), 2)))


def frames(targets: Targets) -> None:
    table = Table("A frame, in ms: ours with no anti-aliasing or shadows, llvmpipe with the same lighting "
                  "and with lit vertices, ours by default",
                  "scene threads draft llvmpipe vertex_lit full mean_difference")
    for scene in (make(count) for count in (100_000, 1_000_000) for make in (hills, balls)):
        for threads in sorted({1, len(os.sched_getaffinity(0))}):
            row = read_table(output(WORK / "llvmpipe", scene, str(threads)))[0]
            draft, shader, fixed, full = (float(row[name + ("_cpu" if threads == 1 else "")])
                                          for name in ("draft", "shader", "fixed", "full"))
            table.row(scene.stem, threads, draft, shader, fixed, full, float(row["difference"]))
            targets.add(f"{scene.stem}, {threads} threads: speed over llvmpipe", shader / draft, ">=", 2)


def whole(_: Targets) -> None:
    table = Table("Whole processes, from the scene's text to a PNG", "scene draft_cpu_s full_cpu_s peak_mb")
    crowds = (write_scene(f"{solid}100000", "at 0 -14 0 look 0 0 0", scatter(solid, 100_000, 0.1))
              for solid in ("box", "sphere"))
    for scene in (hills(100_000), hills(1_000_000), balls(100_000), balls(1_000_000), *crowds):
        command = ["scene2png", "-j1", str(scene)]
        table.row(scene.stem, best([*command, "-q", "draft"]).cpu, best(command).cpu, peak_mb(command))


def prepass(_: Targets) -> None:
    """The picture's change is that of the video's luma, against the full pre-pass."""
    scene = write_scene("props", "at 0 -14 -3 look 0 0 -3", [
        "instance - plane material m3 at 0 0 -7 size 200 200 1",
        "instance - cylinder material m0 at 0 -6 -5 size 1.5 1.5 4 role player",
        *scatter("sphere", 1000, 0.7, "role prop"), "occlusion", "shafts", "focus"])
    table = Table("Each pre-pass, in draft, with 1,000 props, occlusion, shafts and focus",
                  "prepass frame_cpu_ms mean_change changed_percent")
    full = b""
    for mode in ("full", "selective", "off"):
        command = ["scene2png", "-j1", "-q", "draft", "-F", "y4m", "-p", mode, str(scene)]
        luma = subprocess.check_output(command).split(b"FRAME\n", 1)[1][:1280 * 720]
        full = full or luma
        changes = [abs(a - b) for a, b in zip(luma, full)]
        table.row(mode, (best([*command, "-f", "0-10"]).cpu - best(command).cpu) * 100,
                  sum(changes) / len(changes), 100 * sum(change > 2 for change in changes) / len(changes))


if __name__ == "__main__":
    run_parts({"frames": frames, "whole": whole, "prepass": prepass})
