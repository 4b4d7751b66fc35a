#!/usr/bin/python3
"""farmsim as a whole process: 100 tiles tended for a year, and a script against a calendar."""
import os
import statistics
import subprocess

from measure import WORK, Table, Targets, best, output, run_parts

GROWER = ["-x", os.environ.get("BUILD", "build") + "/share/scripts/Grower.class"]
CALENDAR = ["-a", "samples/farms/calendar.actions"]

FARM = """groundwork farm 1
date 2001-05-01
gold 100000
warehouse 20
garden 10 10
end
"""
ACTIONS = """2001-05-01 buy sweetpotato 100
2001-05-01 buy winterwheat 100
2001-05-01 buy pesticide 1000
2001-05-01 buy medicine 1000
2001-05-01 plant sweetpotato
2001-05-01..2002-04-30:3 water 10
2001-05-01..2001-09-30:20 spray
2001-05-01..2002-04-30 weed
2001-05-01..2002-04-30 inject
2001-05-01..2002-04-30 harvest
2001-10-20 plant winterwheat
"""


def year(targets: Targets) -> None:
    farm, actions = WORK / "year.farm", WORK / "year.actions"
    farm.write_text(FARM)
    actions.write_text(ACTIONS)
    cost = best(["farmsim", "-w", "samples/weather/sample.tsv", "-d", "365", "-a", actions, farm])
    targets.add("100 tiles for a year: ms of processor time", 1000 * cost.cpu, "<=", 20)
    farm.write_text(FARM.replace("05-01", "01-01"))
    cost = best(["farmsim", "-w", "samples/weather/sample.tsv", "-d", "365", *GROWER, farm])
    targets.add("the same garden under a script: ms of processor time", 1000 * cost.cpu, "<=", 20)


def worth(seed: int, farmer: list[str]) -> int:
    farm = WORK / "twenty.farm"
    played = subprocess.run(["farmsim", "-w", WORK / "twenty.tsv", "-S", str(seed), "-d", "7305", "-o", farm,
                             *farmer, "samples/farms/bare.farm"], capture_output=True, text=True)
    assert played.returncode <= 1, played.stderr
    return int(output("farmsim", "-t", "ranking", farm).splitlines()[1].split("\t")[3])


def seasons(targets: Targets) -> None:
    """Both were tuned with the seeds 101 to 103."""
    table = Table("worth after 20 seasons", "seed calendar script ratio")
    ratios = []
    for seed in range(1, 21):
        (WORK / "twenty.tsv").write_text(output("weathercat", "-g", "20", "-S", str(seed)))
        calendar, script = worth(seed, CALENDAR), worth(seed, GROWER)
        ratios.append(script / calendar)
        table.row(str(seed), calendar, script, ratios[-1])
    targets.add("script over calendar: median", statistics.median(ratios), ">=", 1)
    targets.add("script over calendar: least", min(ratios), ">=", 1)


run_parts({"year": year, "seasons": seasons})
