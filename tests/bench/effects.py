#!/usr/bin/python3
"""What scene2png's effects add to a frame of 1280 by 720."""
from pathlib import Path

from measure import Command, Table, Targets, best, run_parts

FRAMES = 20
EFFECTS = ["occlusion", "focus", "shafts", "rain", "fade", "ship"]


def frame_ms(scene: Path, effects: list[str], first: int = 0) -> float:
    """Processor time on one thread, with only those effects."""
    command: Command = ["scene2png", "-j", "1", "-f", f"{first}-{first + FRAMES - 1}"]
    switches = [word for effect in EFFECTS for word in ("-e" if effect in effects else "-x", effect)]
    return best([*command, *switches, scene]).cpu * 1e3 / FRAMES


def costs(targets: Targets) -> None:
    table = Table("milliseconds a frame, and what each effect adds",
                  "scene plain occlusion focus shafts rain all all_after_an_hour")
    for name in ("shafts", "rain", "foliage", "tentacle"):
        scene = Path(f"samples/scenes/{name}.scene")
        plain = frame_ms(scene, [])
        each = [frame_ms(scene, [effect]) - plain for effect in EFFECTS[:4]]
        together = frame_ms(scene, EFFECTS) - plain
        table.row(name, plain, *each, together, frame_ms(scene, EFFECTS, 108000) - plain)
        targets.add(f"all effects on {scene.name}, ms a frame", together, "<=", 50)


if __name__ == "__main__":
    run_parts({"costs": costs})
