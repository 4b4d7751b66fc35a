#!/usr/bin/python3
"""runclass against OpenJDK on random programs, which work the translator: side effects inside expressions,
short methods to inline and override, loops, handlers and stack traces. $PROGRAMS says how many (20)."""
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

LITERALS = {
    "int": "0 1 -1 2 3 7 31 32 1000 Integer.MIN_VALUE Integer.MAX_VALUE".split(),
    "long": "0L 1L -1L 5L 64L 1L<<32 Long.MIN_VALUE".split(),
    "double": "0.0 1.0 -0.0 2.5 1e300 Double.NaN -3e9".split(),
    "float": "0f 1f 2f Float.NaN -7.5f 1e30f".split(),
    "boolean": ["true", "false"],
    "N": ["new N()", "new M()", "root"] * 5 + ["(N) null"],
}
TYPES = list(LITERALS)
NUMBERS = TYPES[:4]
SUPPORT = """
static N root;
static int fuel;
static long digest;
N() { fN = root; }
N(int i, N n) { fint = i; fN = n; }
public String toString() { return "N" + fint; }
static void burn() { if (--fuel < 0) throw new IllegalStateException(); }
static void note(RuntimeException e) {
    digest = digest * 31 + e.getClass().getName().hashCode();
    for (StackTraceElement frame : e.getStackTrace()) digest = digest * 31 + frame.getLineNumber();
}
static void show(Object o) {
    if (o instanceof Float f) o = f.doubleValue();
    if (o instanceof Double d) o = Double.doubleToLongBits(d);
    System.out.println(o + " " + digest + " " + sint + " " + slong + " " + root + " " + aint[1]);
}
public static void main(String[] arguments) {
    root = new N();
    root.fN = sN = aN[0] = aN[1] = aN[2] = aN[3] = root;
    round0(); round1(); round2(); round3();
}
"""


@dataclass
class Method:
    name: str
    result: str
    parameters: list[str]
    modifier: str


class Body:
    """Writes one method's code. It calls only earlier methods, so that every program ends."""

    def __init__(self, random: Random, methods: list[Method], own: Method) -> None:
        self.random, self.pick, self.methods, self.own = random, random.choice, methods, own
        self.variables = [(f"p{i}", kind) for i, kind in enumerate(own.parameters)]
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def receiver(self, depth: int) -> str:
        return "this" if self.own.modifier != "static" and self.chance(0.5) else self.value("N", depth - 1)

    def place(self, kind: str, depth: int) -> str:
        names = [name for name, other in self.variables if other == kind]
        if names and self.chance(0.6):
            return self.pick(names)
        if self.chance(0.5):
            return f"{self.receiver(depth)}.f{kind}"
        if self.chance(0.5):
            return f"s{kind}"
        return f"a{kind}[{self.value('int', depth - 1)} & {7 if self.chance(0.1) else 3}]"

    def call(self, method: Method, depth: int) -> str:
        arguments = ", ".join(self.value(kind, depth - self.pick([1, 2])) for kind in method.parameters)
        return f"{'N' if method.modifier == 'static' else self.receiver(depth)}.{method.name}({arguments})"

    def fill(self, form: str, kind: str, depth: int) -> str:
        """In a form, @T is a value of type T, @= a place of the type `kind`, and @@ a block."""
        words = form.split(" ")
        for i, word in enumerate(words):
            if word == "@=":
                words[i] = self.place(kind, min(depth, 2))
            elif word == "@@":
                words[i] = self.block(depth - 1)
            elif word.startswith("@"):
                words[i] = self.value(word[1:] or kind, depth - self.pick([1, 2]))
        return " ".join(words)

    def forms(self, kind: str) -> list[str]:
        number = self.pick(NUMBERS)
        if kind == "N":
            return ["(N) (Object) @", "new N( @int , @ )"]
        if kind == "boolean":
            order = self.pick("< <= > >= == !=".split())
            return [f"@{number} {order} @{number}"] * 3 + [
                "@ && @", "@ || @", "! @", "@N == null", "@N != @N", "@N instanceof M"]
        cast = self.pick(["", "(byte)", "(char)", "(short)", "-"])
        bits = [f"@ {self.pick('<< >> >>> & | ^'.split())} @int"] if kind in ("int", "long") else []
        arithmetic = f"@ {self.pick('+-*+-*/%')} @"
        return [arithmetic] * 3 + ["@= ++", "@= += @", f"({kind}) {cast} @{number}"] + bits

    def value(self, kind: str, depth: int) -> str:
        if depth <= 0:
            names = [name for name, other in self.variables if other == kind]
            return self.pick(names) if names and self.chance(0.7) else f"({self.pick(LITERALS[kind])})"
        callees = [method for method in self.methods if method.result == kind]
        if callees and self.chance(0.3):
            return self.call(self.pick(callees), depth)
        key = self.pick([2, 200])
        switch = f"switch ( @int % 5) {{ case 0 -> @ ; case 1, {key} -> @ ; default -> @ ; }}"
        common = ["@=", "@=", "@= = @", "@= = @", "@boolean ? @ : @", switch]
        return f"({self.fill(self.pick(common if self.chance(0.4) else self.forms(kind)), kind, depth)})"

    def block(self, depth: int) -> str:
        outer = list(self.variables)
        text = "".join(self.statement(depth) for _ in range(self.random.randint(0, 2)))
        self.variables = outer
        return f"{{ {text} }}"

    def ending(self, depth: int) -> str:
        return "return;" if self.own.result == "void" else f"return {self.value(self.own.result, depth)};"

    def statement(self, depth: int) -> str:
        kind = self.pick(TYPES)
        self.names += 1
        v = f"v{self.names}"
        if self.chance(0.2):
            text = f"{kind} {v} = {self.value(kind, 2)};\n"
            self.variables.append((v, kind))
            return text
        if depth <= 0 or self.chance(0.3):
            return self.fill("@= = @ ;\n", kind, 3)
        if self.methods and self.chance(0.2):
            return self.call(self.pick(self.methods), 2) + ";\n"
        if self.chance(0.2):
            return f"if ({self.value('boolean', 2)}) {self.ending(self.pick([0, 0, 1]))}\n"
        return self.fill(self.pick([
            "if ( @boolean ) @@ else @@",
            f"for (int {v} = 0; {v} < {self.pick(['3', 'aint.length'])}; {v}++) @@",
            f"for (int {v} = 0; @boolean | {v} < 1; {v}++) {{ if ({v} > 2) break; @@ }}",
            f"int {v} = 0; while (++{v} < 3) {{ if ( @boolean ) continue; @@ }}",
            f"int {v} = 0; while ( @boolean && {v}++ < 3) @@",
            f"try @@ catch (RuntimeException {v}) {{ note({v}); }} {self.pick(['', 'finally @@'])}",
        ]), kind, depth) + "\n"

    def whole(self) -> str:
        own = self.own
        parameters = ", ".join(f"{kind} p{i}" for i, kind in enumerate(own.parameters))
        count = self.pick([0, 0, 0, 1, 1, 2, 5])
        code = "burn();" * (count > 1) + "".join(self.statement(2) for _ in range(count))
        ending = self.ending(self.pick([0, 1, 1, 2]))
        return f"{own.modifier} {own.result} {own.name}({parameters}) {{\n{code}{ending}}}\n"


def program(seed: int) -> str:
    random = Random(seed)
    methods: list[Method] = []
    members = [f"{t} f{t}; static {t} s{t}; static {t}[] a{t} = new {t}[4];\n" for t in TYPES]
    overrides = []
    for i in range(150):
        parameters = random.choices(TYPES, k=random.choice([0, 1, 1, 2, 2, 3, 6]))
        result = random.choice(TYPES + ["void", "boolean"])
        method = Method(f"m{i}", result, parameters, random.choice(["static", "", "", "final"]))
        members.append(Body(random, methods, method).whole())
        if not method.modifier and random.random() < 0.3:
            overrides.append(Body(random, methods, method).whole())
        methods.append(method)
    caller = Body(random, methods, Method("", "void", [], "static"))
    for turn in range(4):
        members.append(f"static void round{turn}() {{\n")
        for method in methods:
            call = caller.call(method, 1)
            shown = f"{call}; show(0)" if method.result == "void" else f"show({call})"
            members.append(f"fuel = 50; try {{ {shown}; }} catch (RuntimeException e) {{ note(e); }}\n")
        members.append("}\n")
    subclass = f"static class M extends N {{{''.join(overrides)}}}"
    return f"package s{seed}; public class N {{{SUPPORT}{''.join(members)}{subclass}}}"


def main() -> None:
    seeds = range(int(os.environ.get("PROGRAMS", 20)))
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, f"s{seed}", "N.java") for seed in seeds]
        for seed, source in zip(seeds, sources):
            source.parent.mkdir()
            source.write_text(program(seed))
        subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", *sources], check=True)
        for seed in seeds:
            expected = subprocess.check_output(["java", "-Xint", "-cp", folder, f"s{seed}.N"])
            if subprocess.check_output(["runclass", "-p", folder, f"s{seed}.N"]) != expected:
                sys.exit(f"program {seed} prints something else than under OpenJDK")
    print(f"{len(seeds)} random programs print what they do under OpenJDK")


main()
