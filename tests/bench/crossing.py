#!/usr/bin/python3
"""How much faster than real time bridgecross runs."""
import os

from measure import WORK, Table, Targets, best, output, run_parts, summary


def stiffened(model: str) -> str:
    """The same bridge with rigid joints, and with a stringer along each track."""
    lines = [f"beam {line[4:]}" if line.startswith("bar ") else line for line in model.splitlines()]
    tracks = [line.split()[1:] for line in lines if line.startswith("track ")]
    lines += [f"beam S{a} {a} {b} i400x200x10x14 steel345 unbraced 0"
              for nodes in tracks for a, b in zip(nodes, nodes[1:])]
    return "\n".join(lines) + "\n"


def crossings(targets: Targets) -> None:
    table = Table("hl93-truck at 20 m/s, processor time", "bridge span_m seconds step_ms ms times_real")
    for name, span in (("pratt", "40"), ("pratt, rigid joints", "40"), ("beam", "20,20"), ("tied-arch", "80"),
                       ("cable-stayed", "120"), ("suspension", "120"), ("suspension", "500")):
        text = output("bridgegen", "-k", name.split(",")[0], "-s", span)
        model = WORK / "crossed.bridge"
        model.write_text(stiffened(text) if "rigid" in name else text)
        found = summary("bridgecross", model)
        took = best(["bridgecross", model]).cpu
        pace = float(found["time"]) / took
        table.row(name, span, float(found["time"]), float(found["step"]), 1000 * took, pace)
        if span == "40":
            targets.add(f"{name}, 40 m: times real time", pace, ">=", 50)


def driver(targets: Targets) -> None:
    script = os.environ.get("BUILD", "build") + "/share/scripts/Careful.class"
    command = ["bridgecross", *"-x 3.4 -V 30 -a 200 -n 3 -D".split(), script, "samples/bridges/truss.bridge"]
    pace = float(summary(*command)["time"]) / best(command).cpu
    targets.add("three scripted drivers on the sample truss: times real time", pace, ">=", 50)


if __name__ == "__main__":
    run_parts({"crossings": crossings, "driver": driver})
