#!/usr/bin/python3
"""bridgetest on large frames, beside OpenSees, and on a generated bridge."""
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Sequence

from crossing import stiffened
from measure import WORK, Table, Targets, best, output, peak_mb, ratio, read_table, run, run_parts

AREA, TORSION, INERTIA, ELASTICITY, RIGIDITY, DENSITY = 0.01, 2e-4, 1e-4, 2e11, 7.7e10, 7850
FORCE = -1e5


@dataclass
class Frame:
    """Nodes count from 1. Supports are pinned, and each case loads one of `loaded`."""
    name: str
    nodes: Sequence[tuple[float, float, float]]
    members: list[tuple[int, int]]
    supports: list[int]
    loaded: list[int]

    def node_of(self, case: int, cases: int) -> int:
        return self.loaded[(2 * case + 1) * len(self.loaded) // (2 * cases)]


def box_truss(name: str, panels: int, span: int) -> Frame:
    nodes = [(3.0 * i, y, z) for i in range(panels + 1) for y, z in ((0, 0), (4, 0), (4, 4), (0, 4))]
    members = [(4 * i + k + 1, 4 * i + (k + 1) % 4 + 1) for i in range(panels + 1) for k in range(4)]
    for first in range(1, 4 * panels, 4):
        members += [(first + k, first + 4 + (k + turn) % 4) for k in range(4) for turn in (0, 1)]
        members.append((first, first + 2))
    return Frame(name, nodes, members, [4 * i + k for i in range(0, panels + 1, span) for k in (1, 2)],
                 [4 * i + 1 for i in range(panels) if i % span])


def grillage(side: int) -> Frame:
    count = side * side
    members = [(n, n + 1) for n in range(1, count) if n % side]
    members += [(n, n + side) for n in range(1, count - side + 1)]
    return Frame(f"grillage {side}x{side}", [(n % side, n // side, 0) for n in range(count)], members,
                 [*range(1, side + 1), *range(count - side + 1, count + 1)], [*range(side + 1, count - side)])


def write_3dd(frame: Frame, cases: int, gravity: float) -> Path:
    section = f"{AREA} {AREA} {AREA} {TORSION} {INERTIA} {INERTIA} {ELASTICITY:g} {RIGIDITY:g} 0 {DENSITY}"
    lines = [frame.name, len(frame.nodes),
             *(f"{n} {x} {y} {z} 0" for n, (x, y, z) in enumerate(frame.nodes, 1)),
             len(frame.supports), *(f"{n} 1 1 1 0 0 0" for n in frame.supports),
             len(frame.members), *(f"{n} {a} {b} {section}" for n, (a, b) in enumerate(frame.members, 1)),
             "0\n0\n1\n1\n-1", cases,
             *(f"0 0 {gravity}\n1\n{frame.node_of(case, cases)} 0 0 {FORCE} 0 0 0\n0\n0\n0\n0\n0"
               for case in range(cases)), 0]
    path = WORK / f"{frame.name.replace(' ', '-')}-{cases}{'g' if gravity else ''}.3dd"
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def write_tcl(frame: Frame, cases: int, system: str) -> Path:
    """The same model for OpenSees, factorised once, with an envelope of the end forces."""
    lines = ["model basic -ndm 3 -ndf 6", "geomTransf Linear 1 0 0 1", "geomTransf Linear 2 1 0 0",
             *(f"node {n} {x} {y} {z}" for n, (x, y, z) in enumerate(frame.nodes, 1)),
             *(f"fix {n} 1 1 1 0 0 0" for n in frame.supports),
             *(f"element elasticBeamColumn {n} {a} {b} {AREA} {ELASTICITY} {RIGIDITY} {TORSION} "
               f"{INERTIA} {INERTIA} "
               f"{1 + (frame.nodes[a - 1][:2] == frame.nodes[b - 1][:2])}"
               for n, (a, b) in enumerate(frame.members, 1)),
             *(f"pattern Plain {case + 1} {{Rectangular {case + 0.5} {case + 1.5}}} "
               f"{{load {frame.node_of(case, cases)} 0 0 {FORCE} 0 0 0}}" for case in range(cases)),
             f"recorder EnvelopeElement -file {WORK / 'peer.out'} "
             f"-eleRange 1 {len(frame.members)} localForce",
             f"constraints Plain\nnumberer RCM\nsystem {system}\nalgorithm Linear -factorOnce",
             f"integrator LoadControl 1\nanalysis Static\nanalyze {cases}\nwipe"]
    path = WORK / "peer.tcl"
    path.write_text("\n".join(lines) + "\n")
    return path


def opensees_ms(frame: Frame, cases: int, model: Path) -> Optional[float]:
    """With its quickest solver, less the time that it takes to start. Its forces must be ours."""
    if not os.environ.get("OPENSEES"):
        return None
    quietly = ["sh", "-c", '"$OPENSEES" "$0" 2>/dev/null']
    took = min(best([*quietly, write_tcl(frame, cases, system)]).cpu for system in ("BandSPD", "SparseSYM"))
    theirs = [float(word) for word in (WORK / "peer.out").read_text().splitlines()[1].split()]
    rows = read_table(output("bridgetest", "-t", "envelope", model))
    for column, first in ("axial_max", 6), ("torque_max", 9):
        ours = [float(row[column]) for row in rows]
        assert max(abs(a - b) for a, b in zip(ours, theirs[first::12], strict=True)) <= 1e-3 * max(ours)
    return 1000 * (took - best([*quietly, os.devnull]).cpu)


def frames(targets: Targets) -> None:
    table = Table("-t envelope -j 1, processor time", "frame members cases ms with_gravity opensees_ms ratio")
    for frame in box_truss("48 spans", 768, 16), box_truss("one span", 768, 768), grillage(71):
        for cases, target in (1, 5), (200, 10):
            models = [write_3dd(frame, cases, gravity) for gravity in (0, -9.81)]
            times = [1000 * best(["bridgetest", "-j1", "-tenvelope", model]).cpu for model in models]
            peer = opensees_ms(frame, cases, models[0])
            table.row(frame.name, len(frame.members), cases, *times, peer, ratio(peer, times[0]))
            if "span" in frame.name:
                targets.add(f"{frame.name}, {cases} cases: times OpenSees", ratio(peer, times[0]), ">=",
                            target)


def large(targets: Targets) -> None:
    table = Table("100,000 members, -j 1", "frame members table seconds peak_mb")
    for frame in box_truss("480 spans", 7680, 16), grillage(224):
        for name in ["envelope", "modes", *(["buckling"] if "span" in frame.name else [])]:
            command = ["bridgetest", "-j1", "-t", name, str(write_3dd(frame, 1, -9.81))]
            peak = peak_mb(command)
            table.row(frame.name, len(frame.members), name, run(command).cpu, peak)
            targets.add(f"{frame.name}, {name}: MB", peak, "<=", 1000)


def verdicts(targets: Targets) -> None:
    table = Table("The HL-93 verdict, -j 1", "bridge span_m ms")
    for kind, span in (("pratt", "40"), ("pratt, rigid joints", "40"), ("beam", "20,20"), ("warren", "60"),
                       ("cable-stayed", "120")):
        model, text = WORK / "judged.bridge", output("bridgegen", "-k", kind.split(",")[0], "-s", span)
        model.write_text(stiffened(text) if "rigid" in kind else text)
        took = 1000 * best(["bridgetest", "-j1", model]).cpu
        table.row(kind, span, took)
        if kind == "pratt":
            targets.add("the verdict on a 40 m Pratt truss: ms", took, "<=", 20)


if __name__ == "__main__":
    run_parts({"frames": frames, "large": large, "verdicts": verdicts})
