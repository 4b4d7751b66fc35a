#!/usr/bin/python3
"""What scene2png's effects add to a frame of 1280 by 720."""
from pathlib import Path

from measure import Command, Table, Targets, best, run_parts
from rendering import balls, hills

FRAMES = 12
EFFECTS = ["occlusion", "focus", "shafts", "rain", "fade", "ship"]


def frame_ms(scene: Path, effects: list[str], first: int = 0) -> float:
    """Processor time on one thread, with only those effects. A draft leaves less else to time."""
    command: Command = ["scene2png", "-j", "1", "-q", "draft", "-f", f"{first}-{first + FRAMES - 1}"]
    switches = [word for effect in EFFECTS for word in ("-e" if effect in effects else "-x", effect)]
    return best([*command, *switches, scene]).cpu * 1e3 / FRAMES


def costs(targets: Targets) -> None:
    table = Table("Milliseconds a frame, and what the effects add", "scene plain all all_after_an_hour")
    for scene in (Path("samples/scenes/shafts.scene"), Path("samples/scenes/rain.scene"),
                  balls(1_000_000), hills(1_000_000)):
        plain = frame_ms(scene, [])
        together = frame_ms(scene, EFFECTS) - plain
        table.row(scene.stem, plain, together, frame_ms(scene, EFFECTS, 108_000) - plain)
        targets.add(f"{scene.stem}: ms that all effects add to a frame", together, "<=", 50)


if __name__ == "__main__":
    run_parts({"costs": costs})
