#!/usr/bin/python3
"""motionsim as a whole process, on long captures of a skeleton as large as those of the CMU database."""
import math
from pathlib import Path

from measure import WORK, Table, Targets, best, peak_mb, run_parts

LIMBS, JOINTS = 5, 6


def capture(frames: int) -> Path:
    """31 joints, 5 end sites and 96 channels, every one of which moves."""
    turns = "Zrotation Yrotation Xrotation"
    lines = ["HIERARCHY", "ROOT hips", "{", "OFFSET 0 0 0",
             f"CHANNELS 6 Xposition Yposition Zposition {turns}"]
    for limb in range(LIMBS):
        for joint in range(JOINTS):
            lines += [f"JOINT j{limb}{joint}", "{", f"OFFSET {3 * limb - 6} 14 1", f"CHANNELS 3 {turns}"]
        lines += ["End Site", "{", "OFFSET 0 9 0"] + ["}"] * (JOINTS + 1)
    lines += ["}", "MOTION", f"Frames: {frames}", "Frame Time: 0.0083333"]
    rows = [" ".join(f"{(10 + channel) * math.sin(frame / 50 + channel):.4f}"
                     for channel in range(6 + 3 * LIMBS * JOINTS)) for frame in range(1000)]
    path = WORK / f"capture{frames}.bvh"
    path.write_text("\n".join(lines + [rows[frame % len(rows)] for frame in range(frames)]) + "\n")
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


def hall(pillars: int, words: str, seconds: float = 60) -> Path:
    """A chain whirled by a figure that walks down a hall of pillars, 2 m apart."""
    lines = ["groundwork motion 1", f"chain lash hand right_hand {words}", "plane floor"]
    lines += [f"swing lash clip walk time {time} yaw {360 * time}" for time in (0, 1)]
    for i in range(pillars):
        side = (i // 100 * 2 + 2) * (-1) ** (i // 50)
        lines.append(f"cylinder p{i} radius 0.2 length 3 at {i % 50 * 2} {side} 1.5")
    path = WORK / f"hall{pillars}{words}.motion"
    path.write_text("\n".join(lines + [f"play walk loop for {seconds:g}"]) + "\n")
    return path


def chain(_: Targets) -> None:
    table = Table("A minute of a chain, to the table summary", "pillars cached_cpu_s uncached_cpu_s")
    for pillars in (100, 1000):
        command = ["motionsim", "-t", "summary", "samples/motion/figure.motion"]
        times = [best(command + [str(hall(pillars, words))]).cpu for words in ("", "uncached")]
        table.row(str(pillars), *times)


if __name__ == "__main__":
    run_parts({"captures": captures, "scene": scene, "chain": chain})
