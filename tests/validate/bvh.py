#!/usr/bin/python3
"""motionsim against forward kinematics by matrices, on every BVH file in DATA/motion and the samples."""
import math
import os
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

Matrix = list[list[float]]


@dataclass
class Joint:
    parent: int
    offset: list[float] = field(default_factory=list)
    channels: list[str] = field(default_factory=list)


def product(a: Matrix, b: Matrix) -> Matrix:
    return [[sum(x * y for x, y in zip(row, column)) for column in zip(*b)] for row in a]


def identity() -> Matrix:
    return [[float(row == column) for column in range(4)] for row in range(4)]


def read_joints(hierarchy: str) -> list[Joint]:
    joints: list[Joint] = []
    words, inside = hierarchy.split(), -1
    for at, word in enumerate(words):
        if word == "{":
            joints.append(Joint(inside))
            inside = len(joints) - 1
        elif word == "}":
            inside = joints[inside].parent
        elif word == "OFFSET":
            joints[inside].offset = [float(number) for number in words[at + 1:at + 4]]
        elif word == "CHANNELS":
            joints[inside].channels = words[at + 2:at + 2 + int(words[at + 1])]
    return joints


def positions(joints: list[Joint], row: str) -> list[list[float]]:
    """In the file's unit, and in our axes."""
    values = map(float, row.split())
    maps: list[Matrix] = []
    for joint in joints:
        own, offset = identity(), list(joint.offset)
        for channel, value in zip(joint.channels, values):
            axis, turn = "XYZ".index(channel[0]), identity()
            if channel.endswith("position"):
                offset[axis] = value
                continue
            a, b = (axis + 1) % 3, (axis + 2) % 3
            turn[a][a] = turn[b][b] = math.cos(math.radians(value))
            turn[b][a] = math.sin(math.radians(value))
            turn[a][b] = -turn[b][a]
            own = product(own, turn)
        for axis in range(3):
            own[axis][3] = offset[axis]
        maps.append(own if joint.parent < 0 else product(maps[joint.parent], own))
    return [[world[2][3], world[0][3], world[1][3]] for world in maps]


def worst_error(path: Path) -> float:
    hierarchy, frames = re.split(r"Frame Time:.*", path.read_text())
    joints, rows = read_joints(hierarchy), [row for row in frames.splitlines() if row.strip()]
    table = subprocess.check_output(["motionsim", "-s1", "-uy", path], text=True).splitlines()[1:]
    expected = [point for row in rows for point in positions(joints, row)]
    if rows and len(table) != len(expected):
        return math.inf
    return max((math.dist(point, [float(cell) for cell in line.split("\t")[3:]])
                for point, line in zip(expected, table)), default=0)


def main() -> None:
    paths = [*Path("samples/motion").glob("*.bvh"), *sorted(Path(os.environ["DATA"], "motion").glob("*.bvh"))]
    errors = [worst_error(path) for path in paths]
    for path, error in zip(paths, errors):
        print(f"{path.name:40} {error:.1e} units")
    sys.exit(max(errors) > 1e-6)


main()
