#!/usr/bin/python3
"""voicecmd on synthesised speech: commands must be right, and other sentences must not be acted on.

The recogniser's constants were chosen on the set `tuning`; the set `trial` shares no sentence with it.
Each voice says every other sentence. A command is right if its service and slots are as when it is typed.
"""
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

VOICECMD = ["voicecmd", "-n", "-k", "/dev/null", "-f", "samples/voice/services.yaml"]
KINDS = ["command", "unrelated", "named", "near"]

# For each set: its voices, then sentences of each kind. All but the unrelated ones follow the name.
SETS = {
    "tuning": ("awb kal en-us en-gb en-us+f3", [
        """take me to the nearest exit; guide me to the kitchen; where is the meeting room; call security;
        open the calculator; how is the farm; check the truss bridge; navigate to reception; stop listening;
        how do I get to the print room; design a pratt bridge of forty meters; please phone home; farm report;
        check my farm after twenty five days; lead me from the studio to the laboratory; what can you do""",
        "please pass the salt; my computer is in the kitchen; the commuter took me to the studio",
        """what time is it; play some music; games are fun; tell me a joke; I lost my keys again;
        turn off the lights""",
        """take me to the moon; call it a day; open the window; how is the weather; where is my wallet;
        do not call security; check the fridge; start the car; phone Tom; how is the family;
        take it to the studio; where is the bedroom"""]),
    "trial": ("slt rms awb kal16 kal en en-us en-us+m3", [
        """take me to the exit; take me to the laboratory; bring me to the boardroom; where is the kitchen;
        show me the way to the quiet room; give me directions to the main entrance; where are the toilets;
        guide me to the closest fire exit; take me from reception to the open office; navigate to accounts;
        call the front desk; ring reception; dial home; launch the terminal; start the web browser;
        run the calculator; report on the bridge; is the beam bridge safe; bridge status; report on the farm;
        how is my farm doing; check the farm after ninety days; build a warren bridge of sixty two meters;
        could you take me to the studio; list your services; go to sleep; where is the nearest exit;
        how do I get to the west fire door; call security please; test the girder bridge""",
        """the train leaves at half past nine; she bought a new computer yesterday;
        we walked over the bridge; take me to the kitchen; it may rain on the farm tomorrow;
        could you call me later; I like strong coffee; the quick brown fox jumps over the lazy dog;
        come here and look at this; our meeting ran late again""",
        """science is a popular subject; what is the capital of France; set a timer for ten minutes;
        I am feeling hungry; order a large pizza; who won the game last night; prices keep falling;
        remind me to water the plants; thank you very much; read my new messages""",
        """take me to the airport; call my sister; open the door; where is the station; how is the baby;
        report on the election; start the dishwasher; guide me through the recipe; check the oven;
        never open the terminal"""]),
}


def synthesise(voice: str, sentence: str, folder: Path) -> Path:
    clip = folder / f"{voice} {sentence}.wav"
    if not clip.exists():
        subprocess.run(["espeak-ng", "-v", voice, "-w", str(clip), sentence] if voice.startswith("en")
                       else ["flite", "-voice", voice, "-t", sentence, "-o", str(clip)], check=True)
    return clip


def hear(options: list[str], typed: str = "") -> tuple[str, list[list[str]]]:
    """The words, and the service and slots of each utterance that was acted on."""
    output = subprocess.check_output(VOICECMD + options, input=typed, text=True)
    rows = [line.split("\t") for line in output.splitlines()[1:]]
    return " / ".join(row[0] for row in rows), [row[2:] for row in rows if row[2] != "-"]


def try_voice(voice: str, sentences: list[tuple[str, str]], folder: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for kind, sentence in sentences:
        wanted = hear([], sentence)[1]
        assert bool(wanted) == (kind == "command"), sentence
        words, acted = hear(["-a", str(synthesise(voice, sentence, folder))])
        counts[kind] += 1
        counts[kind + " wrong"] += acted != wanted
        counts["mistaken"] += bool(wanted and acted and acted != wanted)
        if acted != wanted:
            print(f"# {voice}: \"{sentence}\" was heard as \"{words}\"")
    return counts


def put_row(voice: str, counts: Counter[str]) -> None:
    right = counts["command"] - counts["command wrong"]
    print(voice, f"{right}/{counts['command']}", counts["mistaken"],
          *(f"{counts[kind + ' wrong']}/{counts[kind]}" for kind in KINDS[1:]), sep="\t", flush=True)


def main() -> int:
    voices, texts = SETS[os.environ.get("SPEECH_SET", "trial")]
    sentences = [(kind, ("" if kind == "unrelated" else "computer, ") + " ".join(sentence.split()))
                 for kind, text in zip(KINDS, texts) for sentence in text.split(";")]
    total: Counter[str] = Counter()
    print("voice\tcommands_right\tmistaken\tunrelated_acted\tnamed_acted\tnear_acted")
    with tempfile.TemporaryDirectory() as folder:
        for turn, voice in enumerate(voices.split()):
            counts = try_voice(voice, sentences[1 - turn % 2::2], Path(folder))
            put_row(voice, counts)
            total.update(counts)
    put_row("all", total)
    right = 1 - total["command wrong"] / total["command"]
    acted = sum(total[kind + " wrong"] for kind in KINDS[1:]) / sum(total[kind] for kind in KINDS[1:])
    print(f"{right:.1%} of commands right (target 90%); {acted:.1%} of other sentences acted on (target 2%)")
    return int(right < 0.9 or acted > 0.02)


if __name__ == "__main__":
    sys.exit(main())
