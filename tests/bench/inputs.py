"""The survey's inputs. Each is made at the sizes 1, 10 and 100, of which 10 is what people usually bring."""
import functools
import json
import math
import random
import shutil
from pathlib import Path
from typing import Callable, Iterable, Union

import bridges
import motion
import rendering
import rigid
import seasons
import voice
from floors import room_rows
from measure import WORK, output, run

FOLDER = WORK / "survey"
Maker = Callable[[int], Union[Path, list[Path], str]]
MAKERS: dict[str, Maker] = {}
ROOM = 128


def made(maker: Maker) -> Maker:
    """Lets a job name the input in braces, and makes it once for each size."""
    MAKERS[maker.__name__] = functools.cache(maker)
    return MAKERS[maker.__name__]


def words(template: str, size: int) -> list[Union[Path, str]]:
    """`{NAME}` is that input, and `{NAME@10}` the same at one size only. Files come as paths."""
    found: list[Union[Path, str]] = []
    for word in template.split():
        name, _, fixed = word.strip("{}").partition("@")
        value = MAKERS[name](int(fixed or size)) if word.startswith("{") else word
        if isinstance(value, list):
            found += value
        else:
            found.append(value)
    return found


def written(name: str, size: int, lines: Iterable[str]) -> Path:
    path = FOLDER / f"{size}-{name}"
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path


def printed(name: str, size: int, template: str) -> Path:
    path = FOLDER / f"{size}-{name}"
    output(*words(template, size), "-o", path)
    return path


def kept(name: str, size: int, path: Path) -> Path:
    return path.replace(FOLDER / f"{size}-{name}")


def rooms_across(size: int) -> int:
    return {1: 3, 10: 10, 100: 32}[size]


def room_middles(size: int) -> list[str]:
    steps = range(ROOM // 2, ROOM * rooms_across(size), ROOM)
    return [f"{x},{y}" for y in steps for x in steps]


@made
def plan(size: int) -> Path:
    """9, 100 or 1,024 rooms, on 0.15, 1.6 or 17 million pixels."""
    side, path = ROOM * rooms_across(size), FOLDER / f"{size}-plan.pgm"
    path.write_bytes(f"P5\n{side} {side}\n255\n".encode() + b"".join(room_rows(side)))
    return path


@made
def drawing(size: int) -> Path:
    """The sample office, with its doors and lettering, side by side on 0.06, 0.6 or 6 million pixels."""
    path, extent = FOLDER / f"{size}-drawing.pgm", {1: "300x200", 10: "1000x600", 100: "2000x3000"}[size]
    run(["convert", "-size", extent, "tile:samples/plans/office.png", "-depth", "8", path])
    return path


@made
def marks(size: int) -> Path:
    """A place in every room, and an exit in every eleventh."""
    return written("marks", size, (f"{'place' if i % 11 else 'exit'} R{i} {middle}"
                                   for i, middle in enumerate(room_middles(size))))


@made
def grid(size: int) -> Path:
    return printed("grid", size, "plan2grid -k plain -s 0.04 -m {marks} {plan}")


@made
def graph(size: int) -> Path:
    return printed("graph", size, "grid2graph {grid}")


@made
def field(size: int) -> Path:
    return printed("field", size, "egress -t field {graph}")


def random_points(size: int, count: int) -> list[str]:
    chance = random.Random(1)
    return [",".join(str(ROOM * chance.randrange(rooms_across(size)) + chance.randrange(16, ROOM - 8))
                     for _ in "xy") for _ in range(count)]


def pairs(size: int, count: int) -> list[str]:
    points = random_points(size, 2 * count)
    return [f"{start}\t{goal}" for start, goal in zip(points[::2], points[1::2])]


@made
def queries(size: int) -> Path:
    """On the usual plan."""
    return written("queries", size, pairs(10, 300 * size))


@made
def few_queries(size: int) -> Path:
    return written("few-queries", size, pairs(size, 100))


@made
def points(size: int) -> Path:
    return written("points", size, random_points(10, round(50 * math.sqrt(size))))


@made
def routes(size: int) -> Path:
    return printed("routes", size, "astar -g {graph@10} -q {queries}")


@made
def route(size: int) -> Path:
    """From corner to corner."""
    middles = room_middles(size)
    return printed("route", size, f"astar -g {{graph}} {middles[0]} {middles[-1]}")


@made
def spans(size: int) -> str:
    return ",".join(["20"] * max(size // 10, 1)) if size > 1 else "10"


@made
def bridge(size: int) -> Path:
    """A Pratt truss of 10 m, of 20 m, or of ten such spans."""
    return printed("bridge", size, "bridgegen -k pratt -s {spans}")


@made
def frame(size: int) -> Path:
    """A box truss of 200 to 20,000 beams, with four cases."""
    return kept("frame.3dd", size, bridges.write_3dd(bridges.box_truss("survey", 16 * size, 16), 4, -9.81))


@made
def designs(size: int) -> list[Path]:
    return [Path(shutil.copy("samples/levels/1-brook.bridge", FOLDER / f"design{i}.bridge"))
            for i in range(max(size // 3, 1))]


@made
def world(size: int) -> Path:
    return kept("world", size, rigid.pit(10 * size))


@made
def capture(size: int) -> Path:
    return kept("capture.bvh", size, motion.capture(100 * size))


@made
def whirl(size: int) -> Path:
    """A chain whirled for 0.6, 6 or 60 s."""
    return kept("whirl.motion", size, motion.hall(100, "", 0.6 * size))


@made
def terrain(size: int) -> Path:
    return kept("terrain.scene", size, rendering.hills(5000 * size))


@made
def animation(size: int) -> Path:
    return printed("animation.scene", size, "rigidsim -d 1 -t scene {world}")


@made
def years(size: int) -> str:
    return str(2 * size)


@made
def weather(size: int) -> Path:
    return printed("weather", size, "weathercat -g {years}")


@made
def station(size: int) -> Path:
    """Only temperatures and rain, so that the rest is estimated."""
    rows = (line.split("\t")[:4] for line in output("weathercat", "-g", str(2 * size)).splitlines())
    return written("station.csv", size, map(",".join, rows))


@made
def scenarios(size: int) -> Path:
    return kept("scenarios", size, seasons.scenarios(20 * size, 2001))


@made
def yields(size: int) -> Path:
    return printed("yields", size, "cropsim -c maize -p 05-01 {weather}")


@made
def sweep(size: int) -> Path:
    return printed("sweep", size, "cropsim -c maize -p 04-01..06-30:7 {weather}")


@made
def season(size: int) -> Path:
    return printed("season", size, "cropsim -c maize -p 2001-05-01 -t daily {weather@1}")


@made
def plants(size: int) -> str:
    return str(10 * size)


@made
def days(size: int) -> str:
    return str(73 * size)


@made
def farms(size: int) -> list[Path]:
    return [printed(f"{i}.farm", 1, f"farmsim -w {{weather}} -d 90 -S {i} samples/farms/starter.farm")
            for i in range(size)]


@made
def services(size: int) -> Path:
    shapes = [voice.SHAPES[name] for name in ("keywords", "the same first words", "a list of 20 each")]
    declared = [shapes[i % 3](i)[0] | {"name": f"s{i}"} for i in range(10 * size)]
    return written("services.yaml", size, [json.dumps({"services": declared})])


@made
def utterances(size: int) -> Path:
    shape = voice.SHAPES["the same first words"]
    return written("utterances", size, (f"computer, {shape(i % (10 * size))[1]}" for i in range(1000 * size)))


@made
def limit(size: int) -> str:
    return str(100_000 * size)
