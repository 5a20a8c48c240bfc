"""Runs crosscheck, Hypothesis and RapidCheck on the same faulty fireball executables.

Prints a Markdown table. A trial is one tool on one fault with one seed. Its runs and its time to
the final counterexample come from the log that the executable writes, and every time counts from
the launch of the tool. Each counterexample is checked again before it counts.

The faults are held out, so what concerns a single one goes to trials.jsonl in the work folder.
Those who tune the search or the shrinker should not read it, smallest.json or faults.cpp.

Exit status: 0 measured; 1 a tool broke in some trial; 2 the benchmark could not start.
"""

from __future__ import annotations

import argparse
import importlib.util
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = {"crosscheck": "crosscheck", "hypothesis": "Hypothesis", "rapidcheck": "RapidCheck"}
GRACE_SECONDS = 60  # How far a tool may overrun its budgets before it counts as hung.


class BenchmarkError(Exception):
    """Something other than a planted fault went wrong."""


@dataclass
class Trial:
    tool: str
    fault: int
    seed: int
    error: str = ""
    size: tuple[int, int] | None = None  # None when nothing was found.
    runs_to_final: int = 0
    runs: int = 0
    seconds_to_final: float = 0.0
    seconds_to_exit: float = 0.0
    counterexample: str = ""


def tokens_of(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def size_of(text: str) -> tuple[int, int]:
    """Fireballs, then the side of the grid."""
    n, count = tokens_of(text)[:2]
    return count, n


def hash_of(text: str) -> int:
    """The hash that an executable logs for this input."""
    value = 0xCBF29CE484222325
    for token in tokens_of(text):
        value = (value ^ token) * 0x100000001B3 % 2**64
    return value


def is_valid(text: str) -> bool:
    """Whether the input is within the default profile."""
    tokens = tokens_of(text)
    if len(tokens) < 3 or len(tokens) != 3 + 5 * tokens[1]:
        return False
    n, count, turns = tokens[:3]
    rows, columns, masses, speeds, directions = (tokens[3 + i :: 5] for i in range(5))
    return (
        4 <= n <= 50
        and all(1 <= value <= n for value in rows + columns)
        and all(1 <= value <= 1000 for value in [turns, *masses, *speeds])
        and all(0 <= value <= 7 for value in directions)
        and len(set(zip(rows, columns))) == count
    )


class Workshop:
    """The work folder and the programs that are built in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.reference = self.folder / "reference.so"
        self.rapidcheck = self.folder / "rapidcheck_peer"
        self.logs = self.folder / "logs"
        self.logs.mkdir(parents=True, exist_ok=True)

    def solver(self, fault: int) -> Path:
        return self.folder / f"solver-{fault:02}"

    def build(self, faults: Iterable[int], tools: Sequence[str]) -> None:
        for fault in [0, *faults]:
            compile_if_stale(self.solver(fault), "faults.cpp", f"-DFAULT={fault}")
        compile_if_stale(self.reference, "faults.cpp", "-shared", "-fPIC")
        if "rapidcheck" in tools:
            libraries = [str(self.reference), "-lrapidcheck"]
            compile_if_stale(self.rapidcheck, "rapidcheck_peer.cpp", *libraries)

    def exposes(self, fault: int, text: str) -> bool:
        """Whether the input is valid and the faulty executable is wrong on it."""
        if not is_valid(text):
            return False
        expected, actual = (
            subprocess.run([solver], input=text.encode(), capture_output=True, check=False).stdout
            for solver in (self.solver(0), self.solver(fault))
        )
        return expected != actual


def compile_if_stale(target: Path, source: str, *flags: str) -> None:
    changed = max((HERE / name).stat().st_mtime for name in (source, "total_mass.hpp"))
    if target.exists() and target.stat().st_mtime > changed:
        return
    compiler = os.environ.get("CXX", "g++")
    command = [compiler, "-std=c++20", "-O2", "-s", str(HERE / source), *flags, "-o", str(target)]
    if subprocess.run(command, check=False).returncode != 0:
        raise BenchmarkError(f"cannot build {target}")


def command_for(trial: Trial, shop: Workshop, options: argparse.Namespace) -> list[str]:
    solver, seed, seconds = str(shop.solver(trial.fault)), str(trial.seed), f"{options.seconds:g}"
    if trial.tool == "crosscheck":
        budget = ["--seed", seed, "--time", seconds]
        flags = ["--jobs", "1", "--no-replay", "--no-save", "--json"]
        return [options.crosscheck, "check", "fireball", solver, *budget, *flags]
    peer = [str(shop.rapidcheck)]
    if trial.tool == "hypothesis":
        peer = [sys.executable, str(HERE / "hypothesis_peer.py"), str(shop.reference)]
    return [*peer, solver, seed, seconds, seconds]


def counterexample_in(output: str, tool: str) -> str:
    """The tool's smallest input with a wrong answer, or an empty string."""
    if tool != "crosscheck":
        return output
    inputs: list[str] = [
        failure["input"]
        for result in json.loads(output)["results"]
        for failure in result["failures"]
        if failure["kind"] == "wrong-answer"
    ]
    return min(inputs, key=size_of, default="")


def measure(trial: Trial, shop: Workshop, options: argparse.Namespace) -> None:
    stem = shop.logs / f"{trial.tool}-{trial.fault:02}-{trial.seed}"
    log = stem.with_suffix(".runs")
    log.write_text("")
    with stem.with_suffix(".stderr").open("w") as stderr:
        start = time.clock_gettime_ns(time.CLOCK_MONOTONIC)
        run = subprocess.run(
            command_for(trial, shop, options),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            cwd=shop.folder,
            env={**os.environ, "FINDING_LOG": str(log)},
            timeout=2 * options.seconds + GRACE_SECONDS,
            text=True,
            check=False,
        )
        trial.seconds_to_exit = (time.clock_gettime_ns(time.CLOCK_MONOTONIC) - start) / 1e9
    if run.returncode not in (0, 1):
        raise BenchmarkError(f"exit status {run.returncode}")

    entries = [tokens_of(line) for line in log.read_text().splitlines()]
    trial.runs = len(entries)
    if not entries:
        raise BenchmarkError("no run was logged: does FINDING_LOG reach the executable?")
    if run.returncode == 0:
        return

    text = trial.counterexample = counterexample_in(run.stdout, trial.tool)
    if not text:
        raise BenchmarkError("exit status 1 without a wrong answer")
    if not shop.exposes(trial.fault, text):
        raise BenchmarkError("the counterexample is invalid or does not fail")
    hashes = [logged for _, logged in entries]
    if hash_of(text) not in hashes:
        raise BenchmarkError("the counterexample was never run")
    first = hashes.index(hash_of(text))
    trial.size = size_of(text)
    trial.runs_to_final = first + 1
    trial.seconds_to_final = (entries[first][0] - start) / 1e9


def run_trials(shop: Workshop, options: argparse.Namespace) -> list[Trial]:
    def attempt(trial: Trial) -> Trial:
        try:
            measure(trial, shop, options)
        except (BenchmarkError, subprocess.TimeoutExpired) as error:
            trial.error = str(error)
        except (KeyError, ValueError) as error:
            trial.error = f"unreadable output ({type(error).__name__})"
        return trial

    # The tools take turns, so a change in the machine's load falls on all of them.
    trials = [
        Trial(tool, fault, seed)
        for seed in range(1, options.seeds + 1)
        for fault in options.faults
        for tool in options.tools
    ]
    with (
        (shop.folder / "trials.jsonl").open("w") as details,
        ThreadPoolExecutor(options.parallel) as pool,
    ):
        for done, trial in enumerate(pool.map(attempt, trials), 1):
            print(json.dumps(asdict(trial)), file=details, flush=True)
            if sys.stderr.isatty():
                end = "\n" if done == len(trials) else ""
                print(f"\r{done} of {len(trials)} trials", end=end, file=sys.stderr, flush=True)
    return trials


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.0%})"


def median(values: Sequence[float], pattern: str) -> str:
    return pattern.format(statistics.median(values)) if values else "-"


def ratio_to_hypothesis(found: Sequence[Trial], trials: Sequence[Trial], measure: str) -> str:
    """The ratio of the median times, over the faults and seeds on which both tools succeeded."""
    theirs = {(t.fault, t.seed): t for t in trials if t.tool == "hypothesis" and t.size}
    shared = [t for t in found if (t.fault, t.seed) in theirs]
    if not shared:
        return "-"
    own = statistics.median(getattr(t, measure) for t in shared)
    other = statistics.median(getattr(theirs[t.fault, t.seed], measure) for t in shared)
    return f"{own / other:.3f}"


def report(trials: Sequence[Trial], known: dict[int, str], options: argparse.Namespace) -> None:
    smallest = {fault: size_of(text) for fault, text in known.items()}
    for trial in trials:
        if trial.size:
            smallest[trial.fault] = min(smallest[trial.fault], trial.size)

    print(
        "| Tool | Found | At the smallest size | Runs to final | Runs in all "
        "| Time to final | Time to exit | Time to final / Hypothesis | Time to exit / Hypothesis |"
    )
    print("|---" + "|---:" * 8 + "|")
    for tool in options.tools:
        own = [t for t in trials if t.tool == tool]
        found = [t for t in own if t.size]
        cells = [
            TOOLS[tool],
            share(len(found), len(own)),
            share(sum(t.size == smallest[t.fault] for t in found), len(own)),
            median([t.runs_to_final for t in found], "{:,.0f}"),
            median([t.runs for t in found], "{:,.0f}"),
            median([t.seconds_to_final for t in found], "{:.3f} s"),
            median([t.seconds_to_exit for t in found], "{:.3f} s"),
            ratio_to_hypothesis(found, trials, "seconds_to_final"),
            ratio_to_hypothesis(found, trials, "seconds_to_exit"),
        ]
        print("| " + " | ".join(cells) + " |")
    print(
        f"\nFaults: {len(options.faults)}. Seeds: {options.seeds}. "
        f"Budget: {options.seconds:g} s to search and, for the peers, as long to shrink.\n"
        "Shares are of all trials. Runs and times are medians over the trials that found the\n"
        "fault, and the ratio is over those in which Hypothesis found it too."
    )
    for tool in options.tools:
        beaten = {
            t.fault
            for t in trials
            if t.tool == tool and t.size and t.size < size_of(known[t.fault])
        }
        if beaten:
            print(
                f"\n{TOOLS[tool]} beat smallest.json on {len(beaten)} of the faults, and the table "
                "uses the better sizes. The inputs are in trials.jsonl."
            )


def fault_list(text: str) -> list[int]:
    faults: set[int] = set()
    for part in text.split(","):
        first, _, last = part.partition("-")
        faults.update(range(int(first), int(last or first) + 1))
    return sorted(faults)


def parse_options(faults: Sequence[int]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--crosscheck", default="build/crosscheck", metavar="PATH", help="default: %(default)s")
    add("--work", type=Path, default="build/finding", metavar="DIR", help="default: %(default)s")
    add("--seeds", type=int, default=3, metavar="N", help="use seeds 1 to N (default: 3)")
    add("--seconds", type=float, default=20, metavar="S", help="to search, and to shrink (20)")
    add("--tools", default=",".join(TOOLS), metavar="A,B", help="default: %(default)s")
    add("--faults", type=fault_list, default=faults, metavar="LIST", help="such as 1,4-6 (all)")
    add("--parallel", type=int, default=1, metavar="N", help="trials at a time (default: 1)")
    options = parser.parse_args()

    options.tools = list(dict.fromkeys(options.tools.split(",")))
    if not set(options.tools) <= set(TOOLS):
        parser.error(f"the tools are {', '.join(TOOLS)}")
    if not options.faults or not set(options.faults) <= set(faults):
        parser.error(f"the faults are {min(faults)} to {max(faults)}")
    if min(options.seeds, options.seconds, options.parallel) <= 0:
        parser.error("--seeds, --seconds and --parallel must be positive")
    if "hypothesis" in options.tools and importlib.util.find_spec("hypothesis") is None:
        parser.error(f"{sys.executable} has no Hypothesis: install it, or leave it out of --tools")
    if "crosscheck" in options.tools:
        path = shutil.which(options.crosscheck)
        if path is None:
            parser.error(f"{options.crosscheck} is not an executable")
        options.crosscheck = os.path.abspath(path)
    return options


def main() -> int:
    entries: dict[str, str] = json.loads((HERE / "smallest.json").read_text())
    known = {int(fault): text for fault, text in entries.items()}
    options = parse_options(sorted(known))
    try:
        shop = Workshop(options.work)
        shop.build(options.faults, options.tools)
        for fault in options.faults:
            if not shop.exposes(fault, known[fault]):
                raise BenchmarkError(f"the input in smallest.json does not expose fault {fault}")
        trials = run_trials(shop, options)
    except (BenchmarkError, OSError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 2
    report(trials, known, options)
    broken = [trial for trial in trials if trial.error]
    for tool, message in sorted({(trial.tool, trial.error) for trial in broken}):
        print(f"compare.py: {tool}: {message}", file=sys.stderr)
    if broken:
        print(f"\nTrials that broke and count as not found: {len(broken)}. See trials.jsonl.")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
