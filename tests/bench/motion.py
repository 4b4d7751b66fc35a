#!/usr/bin/python3
"""motionsim as a whole process, on long captures of a skeleton as large as those of the CMU database."""
import math
from pathlib import Path

from measure import WORK, Table, Targets, best, peak_mb, run_parts

LIMBS, JOINTS = 5, 6


def capture(frames: int) -> Path:
    """31 joints, 5 end sites and 96 channels, every one of which moves."""
    turns = "Zrotation Yrotation Xrotation"
    lines = ["HIERARCHY", "ROOT hips {", "OFFSET 0 0 0", f"CHANNELS 6 Xposition Yposition Zposition {turns}"]
    for limb in range(LIMBS):
        for joint in range(JOINTS):
            lines += [f"JOINT j{limb}{joint} {{", f"OFFSET {3 * limb - 6} 14 1", f"CHANNELS 3 {turns}"]
        lines += ["End Site { OFFSET 0 9 0 }", "} " * JOINTS]
    lines += ["}", "MOTION", f"Frames: {frames}", "Frame Time: 0.0083333"]
    rows = [" ".join(f"{(10 + channel) * math.sin(frame / 50 + channel):.4f}"
                     for channel in range(6 + 3 * LIMBS * JOINTS)) for frame in range(1000)]
    path = WORK / f"capture{frames}.bvh"
    path.write_text("\n".join(lines + rows * (frames // len(rows))) + "\n")
    return path


def measure(name: str, sizes: tuple[int, ...]) -> None:
    table = Table(f"BVH to the table {name}", "frames cpu_s peak_mb")
    for frames in sizes:
        command = ["motionsim", "-s", "1cm", "-t", name, str(capture(frames))]
        table.row(str(frames), best(command).cpu, peak_mb(command))


def captures(_: Targets) -> None:
    measure("bones", (1000, 100000))


def scene(_: Targets) -> None:
    measure("scene", (1000, 10000))


run_parts({"captures": captures, "scene": scene})
