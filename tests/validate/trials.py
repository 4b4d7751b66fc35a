#!/usr/bin/python3
"""The built-in crops against DSSAT's field trials, before and after calibration; and on suitable weather.

A figure that is worse than docs/reference/crop-varieties.md says fails."""
import csv
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

DATA = Path(os.environ["DATA"], "crop")
Row = dict[str, str]

# Each profile of DSSAT's soil files, averaged to one layer over the top metre: SMW SMFCF SM0 RDMSOL.
SOILS = {"UFGA8201": "0.026 0.088 0.23 180", "SIAZ9501": "0.093 0.271 0.348 80",
         "FLSC8101": "0.16 0.278 0.32 151", "BRPI0202": "0.178 0.282 0.456 120"}
# crop: what to fit, and the most that the yield's relative error may be before, after and left out.
FITS = {"maize": ("TSUM1,TSUM2,AMAXTB,SPAN", (28, 25.5, 28.5)), "potato": ("AMAXTB,SPAN", (33, 28, 32)),
        "tomato": ("AMAXTB,SLATB", (22.5, 21, 27.5))}
# crop: weather, sowing date, and the range of dry yield (t/ha) that good fields give.
SEOUL, WAGENINGEN = "kma/SEOUL_2010_2019*", "cabo/NL1.99[2-9]"
SUITED = {"sweetpotato": (SEOUL, "05-15", 3, 12), "rice": (SEOUL, "05-10", 3, 10),
          "soybean": (SEOUL, "06-01", 1.5, 5), "groundnut": (SEOUL, "05-05", 1.5, 6),
          "tomato": (SEOUL, "05-01", 3, 12), "maize": (SEOUL, "04-25", 6, 14),
          "sunflower": (SEOUL, "04-20", 1.5, 5), "potato": (WAGENINGEN, "04-15", 8, 18),
          "winterwheat": (WAGENINGEN, "10-15", 5, 12), "barley": (WAGENINGEN, "03-25", 4, 10),
          "sugarbeet": (WAGENINGEN, "04-01", 9, 22), "fieldbean": (WAGENINGEN, "03-25", 3, 8),
          "onion": (WAGENINGEN, "04-01", 5, 16)}


def run(*command: str | Path, text: str = "") -> str:
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True)
    assert done.returncode < 2, command
    return done.stdout


def rows_of(text: str) -> list[Row]:
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


def write(path: Path, rows: list[Row]) -> Path:
    path.write_text("".join("\t".join(cells) + "\n" for cells in [rows[0], *(row.values() for row in rows)]))
    return path


def irrigation(trial: Row) -> dict[str, float]:
    """The millimetres that reached the soil on each day, from the experiment's file."""
    applied: dict[str, float] = defaultdict(float)
    section, names, level, efficiency = "", [""], "", 1.0
    for line in (DATA / "trials/raw" / f"{trial['experiment']}.MZX").read_text("latin-1").splitlines():
        words = line.split()
        if line[:1] == "*":
            section = words[0]
        elif line[:1] == "@":
            names = words
        elif section == "*TREATMENTS" and words[:1] == [trial["treatment"]]:
            level = words[-8]
        elif section == "*IRRIGATION" and words[:1] == [level]:
            if names[1] == "EFIR":
                efficiency = float(words[1])
            else:
                day = date(int(trial["planted"][:4]), 1, 1) + timedelta(int(words[1][2:]) - 1)
                applied[str(day)] += efficiency * float(words[3])
    return applied


def weather_of(trial: Row) -> list[Row]:
    return rows_of(run("weathercat", "-e", "latin1", DATA / "weather/dssat" / trial["weather"]))


def maize_seasons(trials: list[Row], folder: Path) -> list[Row]:
    """With their own soil and irrigation. The model has no nitrogen, so plots short of it are left out."""
    seasons = []
    for trial in trials:
        if trial["experiment"] not in SOILS or "LOW NITROGEN" in trial["name"]:
            continue
        applied = irrigation(trial)
        days = [day | {"irrigation_mm": f"{applied[day['date']]:g}"} for day in weather_of(trial)]
        weather = write(folder / f"{trial['experiment']}-{trial['treatment']}.tsv", days)
        seasons.append({"plant": trial["planted"], "weather": weather.name, "group": trial["experiment"],
                        "flowering": trial["anthesis"], "maturity": trial["harvest_or_maturity"],
                        "yield_kg_ha": trial["yield_dry_kg_ha"],
                        **dict(zip(("SMW", "SMFCF", "SM0", "RDMSOL"), SOILS[trial["experiment"]].split()))})
    return seasons


def watered_seasons(trials: list[Row], folder: Path) -> list[Row]:
    """With ample water, to the day of harvest: the mean of each season's unshaded plots."""
    plots = defaultdict(list)
    for trial in trials:
        if "Radiation= " not in trial["name"]:
            plots[trial["weather"]].append(trial)
    return [{"plant": same[0]["planted"], "end": same[0]["harvest_or_maturity"], "water": "potential",
             "weather": write(folder / f"{name}.tsv", weather_of(same[0])).name,
             "yield_kg_ha": f"{mean(float(plot['yield_dry_kg_ha']) for plot in same):.0f}"}
            | ({"biomass_kg_ha": same[0]["tops_dry_kg_ha"], "lai_max": same[0]["lai_max"]}
               if same[0]["crop"] == "tomato" else {})
            for name, same in plots.items()]


def printed(crop: str) -> dict[str, list[float]]:
    lines = [line.split("#")[0].split() for line in run("cropsim", "-c", crop, "-t", "crop").splitlines()]
    return {words[0]: [float(word) for word in words[1:]]
            for words in lines if words and words[0] != "CRPNAM"}


def check_published(crop: Row) -> bool:
    """Every WOFOST value of a built-in crop is that of its published variety."""
    source = {row["parameter"]: row["value"].split()
              for row in rows_of((DATA / "params/wofost72_crops.tsv").read_text())
              if row["variety"] == crop["variety"]}
    return all(values == [float(word) for word in source[name]]
               for name, values in printed(crop["crop"]).items()
               if name not in ("DMFRAC", "TRANSPLANTED", "FLOODED"))


def check_trials(crop: str, folder: Path) -> bool:
    trials = [row for row in rows_of((DATA / "trials/observed_yields.tsv").read_text())
              if row["crop"] == crop]
    seasons = (maize_seasons if crop == "maize" else watered_seasons)(trials, folder)
    table = write(folder / f"{crop}.tsv", seasons)
    fitted, limits = FITS[crop]
    start: str | Path = DATA / "params/tomato_provisional.tsv" if crop == "tomato" else crop
    transplanted = ["-E"] if crop == "tomato" else []
    summary = rows_of(run("cropsim", "-c", start, *transplanted, "-O", table, "-F", fitted, "-t", "summary"))
    for row in summary:
        print(crop, *row.values(), sep="\t")
    if crop == "tomato":  # the built-in one is this fit
        found = {row["quantity"]: float(row["value"]) for row in summary}
        if any(max(printed(crop)[name][1::2]) != found[f"{name}_after"] for name in fitted.split(",")):
            return False
    errors = [float(row["value"]) for row in summary if row["quantity"].startswith("yield_relative_rmse")]
    return len(errors) == len(limits) and all(error <= limit for error, limit in zip(errors, limits))


def check_suited(crop: str, weather: str) -> bool:
    _, sown, least, most = SUITED[crop]
    seasons = rows_of(run("cropsim", "-c", crop, "-p", sown, text=weather))
    yields = [float(season["yield_kg_ha"]) / 1000 for season in seasons if season["maturity"][:1].isdigit()]
    print(f"{crop}\tfrom {sown}, {len(yields)} of {len(seasons)} mature\t{mean(yields):.1f}\tt/ha")
    return len(yields) >= 0.8 * len(seasons) and least <= mean(yields) <= most


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        failed = [f"{crop} trials" for crop in FITS if not check_trials(crop, Path(folder))]
    failed += [f"{crop['crop']} values" for crop in rows_of(run("cropsim", "-t", "crops"))
               if crop["crop"] != "tomato" and not check_published(crop)]
    weather = {files: run("weathercat", *options, *sorted(DATA.glob(f"weather/{files}")))
               for files, options in ((SEOUL, ("-e", "CP949", "-l", "37.57")), (WAGENINGEN, ()))}
    failed += [crop for crop, (files, *_) in SUITED.items() if not check_suited(crop, weather[files])]
    print("failed:", ", ".join(failed) or "none")
    return bool(failed)


sys.exit(main())
