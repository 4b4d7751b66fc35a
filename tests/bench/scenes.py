#!/usr/bin/python3
"""What scene2png does round the renderer: starting, reading, framing and encoding."""
import math
from pathlib import Path

from measure import WORK, Command, Table, Targets, best, peak_mb, run_parts

SIDE = 708  # vertices, for a million triangles
DOT: Command = ["scene2png", "-j", "1", "-q", "draft", "-W", "1", "-H", "1"]


def write_hills(path: Path, before: str, after: str, is_full: bool = False) -> Path:
    """The lines that a scene and an OBJ file share; with `is_full`, texture coordinates and normals too."""
    corner = " {0}/{0}/{0}" if is_full else " {0}"
    with path.open("w") as file:
        file.write(before)
        for i in range(SIDE * SIDE):
            x, y = i % SIDE / SIDE, i // SIDE / SIDE
            file.write(f"v {x:.6f} {y:.6f} {math.sin(20 * x) * math.cos(17 * y) / 20:.6f}\n")
            if is_full:
                file.write(f"vt {x:.6f} {y:.6f}\nvn {x:.4f} {y:.4f} 1.0000\n")
        for i in range(1, SIDE * (SIDE - 1)):
            for face in ((i, i + 1, i + SIDE), (i + 1, i + SIDE + 1, i + SIDE)) if i % SIDE else ():
                file.write("f" + "".join(map(corner.format, face)) + "\n")
        file.write(after)
    return path


def reading(_: Targets) -> None:
    start = "groundwork scene 1\n"
    crowd = WORK / "crowd.scene"
    boxes = (f"instance b{i} box at {i % 317 * 2} {i // 317 * 2} 0.5 turn 0 0 1 {i}\n" for i in range(100000))
    crowd.write_text(start + "".join(boxes) + "end\n")
    hills = write_hills(WORK / "hills.scene", start + "mesh m\n", "instance - m\nend\n")
    inputs = {"the windmill": Path("samples/scenes/windmill.scene"),
              "1,000,000 triangles": hills,
              "the same as OBJ": write_hills(WORK / "hills.obj", "", ""),
              "OBJ with v/vt/vn": write_hills(WORK / "full.obj", "", "", True),
              "100,000 instances": crowd}
    table = Table("read, frame and draw one pixel", "input file_mb cpu_ms peak_mb")
    for name, path in inputs.items():
        table.row(name, path.stat().st_size / 2**20, best([*DOT, path]).cpu * 1e3, peak_mb([*DOT, path]))


def encoding(_: Targets) -> None:
    table = Table("the yard at 1280x720, on one thread", "output cpu_ms")
    yard: Command = ["scene2png", "-j", "1", "samples/scenes/yard.scene"]
    table.row("one PNG", best(yard).cpu * 1e3)
    table.row("one frame of Y4M", best([*yard, "-f", "0-0"]).cpu * 1e3)
    table.row("each of 30 frames of Y4M", best([*yard, "-f", "0-29"]).cpu * 1e3 / 30)


if __name__ == "__main__":
    run_parts({"reading": reading, "encoding": encoding})
