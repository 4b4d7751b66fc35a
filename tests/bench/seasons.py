#!/usr/bin/python3
"""cropsim as a whole process: a large table of different scenarios, and one season from a long file."""
import random
from pathlib import Path

from measure import WORK, Table, Targets, best, output, peak_mb, read_table, run, run_parts


def weather() -> Path:
    path = WORK / "seasons.weather"
    run(["weathercat", "-g", "20", "-o", path])
    return path


def first_year(path: Path) -> int:
    return int(read_table(path.read_text())[0]["date"][:4])


def scenarios(count: int, year: int) -> Path:
    chance, path = random.Random(1), WORK / f"seasons{count}.tsv"
    rows = (f"{year + chance.randrange(20)}-{chance.randint(4, 5):02}-{chance.randint(1, 30):02}\t"
            f"{chance.choice(['maize', 'potato', 'barley'])}\tec{chance.randint(1, 4)}\t"
            f"{chance.uniform(0.8, 1.2):.4f}\t{chance.uniform(28, 40):.2f}\n" for _ in range(count))
    path.write_text("plant\tcrop\tsoil\tTSUM1*\tSPAN\n" + "".join(rows))
    return path


def batches(targets: Targets) -> None:
    table, series = Table("Scenario tables, one thread", "scenarios cpu_s million_days_s peak_mb"), weather()
    rate = 0.0
    for count in (10_000, 100_000):
        command = ["cropsim", "-j1", "-q", str(scenarios(count, first_year(series))), str(series)]
        days = sum(int(row["days"]) for row in read_table(output(*command)))
        seconds = best(command).cpu
        rate = days / seconds / 1e6
        table.row(str(count), seconds, rate, peak_mb(command))
    targets.add("100,000 scenarios: million crop-days a second", rate, ">=", 7.7)


def single(targets: Targets) -> None:
    series = weather()
    cost = best(["cropsim", "-c", "maize", "-p", f"{first_year(series) + 10}-05-01", series])
    targets.add("one season from 20 years of weather: ms", 1000 * cost.wall, "<=", 10)


if __name__ == "__main__":
    run_parts({"batches": batches, "single": single})
