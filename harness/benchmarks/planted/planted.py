"""Looks for planted bugs with crosscheck, stock RapidCheck and libFuzzer, each on one core."""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Bug:
    """A line of bugs.txt. The witness is the shortest failing input known, in hexadecimal."""

    name: str
    property: str
    kind: str
    witness: str = ""


@dataclass(frozen=True)
class Trial:
    failed: bool
    rate: float = 0  # Cases a second, if it passed.
    size: int | None = None  # Of the shrunk input.


# For a property, a bug's name or "", and a seed.
Tool = Callable[[str, str, int], Trial]


def output_of(words: list[str], seconds: float | None = None, **env: str) -> tuple[bool, str]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                words,
                env={**os.environ, **env},
                cwd=folder,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=seconds,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return False, ""
    return done.returncode != 0, done.stdout + done.stderr


def stock(program: Path, seconds: float | None) -> Tool:
    """With no seconds, it runs the default 100 cases."""

    def run(name: str, bug: str, seed: int) -> Trial:
        params = f"seed={seed} noshrink=1" + (" max_success=1000000000" if seconds else "")
        words = [str(program), f"--gtest_filter=Stock.{name}"]
        return Trial(output_of(words, seconds, BUG=bug, RC_PARAMS=params)[0])

    return run


def crosscheck(program: Path, seconds: float | None, shrinks: bool = False) -> Tool:
    """With no seconds, it has the default settings, and so no seed."""

    def run(name: str, bug: str, seed: int) -> Trial:
        env = {"BUG": bug, "RC_PARAMS": "" if shrinks else "noshrink=1"}
        if seconds:
            env["RC_PARAMS"] += f" seed={seed}"
            env |= {"CROSSCHECK_TIME": str(seconds), "CROSSCHECK_JOBS": "1"}
        failed, said = output_of([str(program), f"--gtest_filter=Ours.{name}"], None, **env)
        cases = re.search(r"passed ([\d,]+) new", said)
        size = re.search(r"size is (\d+)", said)
        rate = int(cases[1].replace(",", "")) / seconds if cases and seconds else 0
        return Trial(failed, rate, int(size[1]) if size and shrinks else None)

    return run


def libfuzzer(program: Path, seconds: int) -> Tool:
    def run(name: str, bug: str, seed: int) -> Trial:
        # Its limit is in whole seconds, and it stops up to one second past it.
        flags = [f"-seed={seed}", "-use_value_profile=1", f"-max_total_time={seconds}"]
        start = time.perf_counter()
        failed, said = output_of([str(program), *flags], BUG=bug, PROPERTY=name)
        took = time.perf_counter() - start
        cases = re.search(r"Done (\d+) runs", said)
        return Trial(failed and took <= seconds, int(cases[1]) / took if cases else 0)

    return run


def check_witness(fuzzer: Path, bug: Bug) -> None:
    with tempfile.NamedTemporaryFile() as file:
        file.write(bytes.fromhex(bug.witness))
        file.flush()
        for name in (bug.name, ""):
            failed = output_of([str(fuzzer), file.name], BUG=name, PROPERTY=bug.property)[0]
            if failed != bool(name):
                raise SystemExit(f"the witness of {bug.name} does not show that bug alone")


def rate_cells(own: list[Trial], peer: list[Trial]) -> list[str]:
    """Rates differ tenfold from property to property, so a ratio is taken for each."""
    rate = statistics.median(trial.rate for trial in own)
    ratio = statistics.median(a.rate / b.rate for a, b in zip(own, peer) if b.rate)
    return [f"{rate:,.0f}", f"{ratio:.2f}x"] if rate else ["", ""]


def cells_of(trials: dict[Bug, list[Trial]], kinds: list[str], right: list[Trial]) -> list[str]:
    found = [
        [trial.failed for bug, row in trials.items() if bug.kind == kind for trial in row]
        for kind in kinds
    ]
    least = [
        trial.size <= len(bug.witness) // 2
        for bug, row in trials.items()
        for trial in row
        if trial.size is not None
    ]
    return [
        *(f"{sum(one)}/{len(one)}" for one in found),
        f"{sum(least)}/{len(least)}" if least else "",
        f"{sum(trial.failed for trial in right)}/{len(right)}",
    ]


def main() -> None:
    bugs = [Bug(*line.split()) for line in (HERE / "bugs.txt").read_text().splitlines()]
    all_kinds = list(dict.fromkeys(bug.kind for bug in bugs))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--kinds", nargs="+", choices=all_kinds, default=all_kinds)
    parser.add_argument("--each", action="store_true", help="also print a row for each bug")
    options = parser.parse_args()
    bugs = [bug for bug in bugs if bug.kind in options.kinds]
    build = options.build.resolve()
    plain, guided, fuzzer = (build / f"bench_planted{end}" for end in ("", "_guided", "_libfuzzer"))
    sources = [file for file in HERE.glob("*.cpp") if file.name != "properties.cpp"]
    flags = ["-std=c++17", "-O2", "-fsanitize=fuzzer"]
    subprocess.run(["clang++", *flags, *sources, "-o", fuzzer], check=True)
    for bug in bugs:
        if bug.witness:
            check_witness(fuzzer, bug)
    seconds = options.seconds
    tools = {
        "RapidCheck, by default": stock(plain, None),
        "crosscheck, by default": crosscheck(plain, None),
        "crosscheck instrumented, by default": crosscheck(guided, None),
        f"RapidCheck, {seconds} s": stock(plain, seconds),
        f"crosscheck, {seconds} s": crosscheck(plain, seconds),
        f"crosscheck instrumented, {seconds} s": crosscheck(guided, seconds, shrinks=True),
        f"libFuzzer, {seconds} s": libfuzzer(fuzzer, seconds),
    }
    seeds = range(1, options.seeds + 1)
    properties = sorted({bug.property for bug in bugs})

    heads = [*options.kinds, "At the least size", "Right code blamed"]
    heads += ["Cases a second, median", "Against libFuzzer, median"]
    print(f"| Tool | {' | '.join(heads)} |\n|---|{'---:|' * len(heads)}")
    results = []
    with ThreadPoolExecutor(options.jobs) as pool:
        # The tools take turns on each property, so that a machine that drifts slows them alike.
        rows = [[pool.submit(tool, name, "", 1) for tool in tools.values()] for name in properties]
        rights = [[run.result() for run in column] for column in zip(*rows)]
        for (label, tool), right in zip(tools.items(), rights):
            runs = {b: [pool.submit(tool, b.property, b.name, s) for s in seeds] for b in bugs}
            results.append({bug: [run.result() for run in row] for bug, row in runs.items()})
            cells = cells_of(results[-1], options.kinds, right) + rate_cells(right, rights[-1])
            print(f"| {label} | {' | '.join(cells)} |", flush=True)
    for bug in bugs if options.each else []:
        print(f"{bug.name:28}", *(sum(t.failed for t in trials[bug]) for trials in results))


if __name__ == "__main__":
    main()
