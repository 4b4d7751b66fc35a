#!/usr/bin/python3
"""runclass beside Lua 5.4 and java -Xint on are-we-fast-yet, whose checkout $AWFY names; and its start-up."""
import os
import shutil
import subprocess
from pathlib import Path
from statistics import geometric_mean
from typing import Optional

from measure import WORK, Command, Table, Targets, best, peak_mb, ratio, run, run_parts

CLASSES = WORK / "scripts"
# The inner iterations that the suite's own rebench.conf asks for.
SIZES = {"Bounce": 1500, "CD": 250, "DeltaBlue": 12000, "Havlak": 1500, "Json": 100, "List": 1500,
         "Mandelbrot": 500, "NBody": 250000, "Permute": 1000, "Queens": 1000, "Richards": 100, "Sieve": 3000,
         "Storage": 1000, "Towers": 600}


def peer_seconds(command: Command) -> Optional[float]:
    return best(command).cpu if shutil.which(command[0]) else None


def mean(ratios: list[Optional[float]]) -> Optional[float]:
    known = [value for value in ratios if value is not None]
    return geometric_mean(known) if known else None


def speed(targets: Targets) -> None:
    over_lua: list[Optional[float]] = []
    over_java: list[Optional[float]] = []
    if os.environ.get("AWFY"):
        suite = Path(os.environ["AWFY"], "benchmarks")
        subprocess.run(["javac", "-d", CLASSES, *(suite / "Java/src").rglob("*.java")], check=True)
        os.environ["LUA_PATH"] = str(suite / "Lua/?.lua")
        table = Table("Seconds of processor time", "benchmark runclass lua java_xint over_lua over_java")
        for name, size in SIZES.items():
            arguments = [name, "1", str(size)]
            own = best(["runclass", "-p", CLASSES, "Harness", *arguments]).cpu
            lua = peer_seconds(["lua5.4", suite / "Lua/harness.lua", *arguments])
            java = peer_seconds(["java", "-Xint", "-XX:+UseSerialGC", "-cp", CLASSES, "Harness", *arguments])
            over_lua.append(ratio(lua, own))
            over_java.append(ratio(java, own))
            table.row(name, own, lua, java, over_lua[-1], over_java[-1])
    targets.add("are-we-fast-yet: times as fast as Lua 5.4", mean(over_lua), ">=", 2)
    targets.add("are-we-fast-yet: times as fast as java -Xint", mean(over_java), ">=", 2)


def start(targets: Targets) -> None:
    subprocess.run(["javac", "-d", CLASSES, "samples/scripts/Primes.java"], check=True)
    command: Command = ["runclass", "-p", CLASSES, "Primes", "10"]
    seconds = min(run(command).wall for _ in range(50))
    targets.add("a program that prints one line: ms", 1000 * seconds, "<=", 3)
    targets.add("the same: MB", peak_mb(command), "<=", 5)


run_parts({"speed": speed, "start": start})
