#!/usr/bin/python3
"""voicecmd -n as a whole process: 1,000 services, in shapes that are hard in different ways."""
import json
import random
from typing import Callable

from measure import WORK, Targets, best, output, read_table, run_parts

SERVICES, LINES = 1000, 300000
RANDOM = random.Random(1)
WORDS = sorted({"".join(RANDOM.choice("bcdfghklmnprstvw") + RANDOM.choice("aeiou") for _ in range(4))
                for _ in range(60000)})
RANDOM.shuffle(WORDS)
HANGUL = ["".join(chr(0xAC00 + RANDOM.randrange(11172)) for _ in range(3)) for _ in range(SERVICES)]
PLACES = WORDS[SERVICES:SERVICES + 20000]
Shape = Callable[[int], tuple[dict[str, object], str]]

# For each service, its declaration and a sentence that it takes.
SHAPES: dict[str, Shape] = {
    "keywords": lambda i: ({"keywords": [WORDS[i]]}, f"I would like some {WORDS[i]} right now"),
    "the same first words": lambda i: (
        {"sentences": [f"(turn|switch) (on|off) [the] {WORDS[i]} light[s]"]},
        f"switch off the {WORDS[i]} lights"),
    "no word of their own": lambda i: (
        {"sentences": [f"{WORDS[i % 10]} [the] {WORDS[10 + i // 10 % 10]} [in] {WORDS[20 + i // 100]}"]},
        f"{WORDS[i % 10]} the {WORDS[10 + i // 10 % 10]} in {WORDS[20 + i // 100]}"),
    "one list of 20,000": lambda i: (
        {"sentences": [f"take me to [the] {{place}} by {WORDS[i]}"]},
        f"take me to the {RANDOM.choice(PLACES)} by {WORDS[i]}"),
    "a list of 20 each": lambda i: (
        {"sentences": ["take me to [the] {own}"], "lists": {"own": PLACES[20 * i:20 * i + 20]}},
        f"take me to the {PLACES[20 * i + RANDOM.randrange(20)]}"),
    "wildcards, numbers, permutations": lambda i: (
        {"sentences": [f"add {{count}} {{item}} (to [my] {WORDS[i]} list;today)"]},
        f"add twenty five red apples today to my {WORDS[i]} list"),
    "only their ranges": lambda i: (
        {"sentences": ["go to room {own}"], "lists": {"own": {"range": {"from": 10 * i, "to": 10 * i + 9}}}},
        f"go to room {10 * i + RANDOM.randrange(10)}"),
    "Korean": lambda i: (
        {"sentences": [f"{HANGUL[i]}[으로] 안내해[줘|줄래]"]}, f"{HANGUL[i]}으로 안내해 줄래?"),
}
LISTS = {"place": PLACES, "item": {"wildcard": True}, "count": {"range": {"from": 1, "to": 100}}}


def matching(targets: Targets) -> None:
    """The time includes reading the services. JSON is YAML."""
    services, lines = WORK / "services.yaml", WORK / "lines.txt"
    for name, shape in SHAPES.items():
        declared = [shape(i)[0] | {"name": f"s{i}"} for i in range(SERVICES)]
        lists = {key: value for key, value in LISTS.items() if f"{{{key}}}" in str(declared[0])}
        services.write_text(json.dumps({"lists": lists, "services": declared}, ensure_ascii=False), "utf-8")
        wanted = [RANDOM.randrange(SERVICES) for _ in range(LINES // 30)]
        text = "".join(f"Computer, {shape(i)[1]}\n" for i in wanted)
        lines.write_text(text, "utf-8")
        command = ["voicecmd", "-n", "-k", "/dev/null", "-f", str(services), str(lines)]
        assert [row["service"] for row in read_table(output(*command))] == [f"s{i}" for i in wanted]
        lines.write_text(text * 30, "utf-8")
        targets.add(f"{name}: lines a second", LINES / best(command).cpu, ">=", 100000)


if __name__ == "__main__":
    run_parts({"matching": matching})
