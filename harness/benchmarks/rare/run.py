"""Runs crosscheck and its peers on faulty programs that come with problem.toml and no other help.

The held-out half gives totals only. The tuning half also names each fault.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import peers
import tomllib

TOOLS = ("crosscheck", "alone", "blind", "hypothesis", "libfuzzer")
ROWS: dict[str, Callable[["Program"], bool]] = {
    "Rare wrong answers": lambda program: program.group == "rare",
    "Those in C++": lambda program: program.group == "rare" and program.name.endswith(".cpp"),
    "Large-only faults": lambda program: program.group == "large",
    "Slow solutions": lambda program: program.group == "slow",
    "Right programs blamed": lambda program: program.group == "right",
}


@dataclass(frozen=True)
class Program:
    folder: Path
    name: str
    group: str


def programs_in(half: Path) -> list[Program]:
    programs = []
    for folder in sorted(path.parent for path in half.glob("*/faults.json")):
        faults = json.loads((folder / "faults.json").read_text())
        programs += [Program(folder, name, fault["group"]) for name, fault in faults.items()]
        right = tomllib.loads((folder / "problem.toml").read_text())["solvers"]
        programs += [Program(folder, name, "right") for name in right]
    return programs


def takes(tool: str, program: Program) -> bool:
    if tool == "libfuzzer":
        return ROWS["Those in C++"](program)
    if tool == "hypothesis":
        return program.group == "rare"
    if tool == "alone":
        return program.group == "large"
    return tool == "crosscheck" or program.group != "right"


def finds(options: argparse.Namespace, tool: str, program: Program) -> bool:
    if tool in ("hypothesis", "libfuzzer"):
        peer = peers.hypothesis_finds if tool == "hypothesis" else peers.libfuzzer_finds
        work = options.work / tool / program.folder.name / program.name
        work.mkdir(parents=True, exist_ok=True)
        return peer(program.folder, program.name, options.seconds, options.seed, work)
    call = [options.crosscheck, "check", program.folder, program.folder / program.name]
    call += ["--jobs=1", "--no-save", "--no-replay", "--shrink-time=0", "--json"]
    call += [f"--time={options.seconds}", f"--seed={options.seed}"]
    call += {"alone": ["--alone"], "blind": ["--alone", "--blind"]}.get(tool, [])
    done = subprocess.run(call, capture_output=True, check=False)
    if done.returncode > 1:
        raise RuntimeError(f"crosscheck ended with status {done.returncode} on a program")
    if options.half != "held":
        [result] = json.loads(done.stdout)["results"]
        print(
            tool, program.folder.name, program.name, result["status"], result["cases"], flush=True
        )
    return done.returncode == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crosscheck", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--half", default="held", help="held, tuning, or a folder like them")
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=TOOLS)
    parser.add_argument("--groups", nargs="+", default=("rare", "large", "slow", "right"))
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--parallel", type=int, default=1)
    options = parser.parse_args()
    programs = programs_in(Path(__file__).parent / options.half)
    found: dict[str, dict[Program, bool]] = {}
    with ProcessPoolExecutor(options.parallel) as pool:
        for tool in options.tools:
            tried = [one for one in programs if one.group in options.groups and takes(tool, one)]
            found[tool] = dict(zip(tried, pool.map(partial(finds, options, tool), tried)))

    print(f"| | {' | '.join(found)} |\n|---|{'---:|' * len(found)}")
    for title, belongs in ROWS.items():
        row = [one for one in programs if belongs(one)]
        cells = [
            f"{sum(results[one] for one in row)}/{len(row)}" if set(row) <= set(results) else ""
            for results in found.values()
        ]
        print(f"| {title} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
