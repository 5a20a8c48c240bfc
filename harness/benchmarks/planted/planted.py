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
from pathlib import Path

HERE = Path(__file__).parent
BUGS = dict(line.split() for line in (HERE / "bugs.txt").read_text().splitlines())
PROPERTIES = sorted(set(BUGS.values()))

# For a property, a bug or "", and a seed: whether it failed, and if not, how many cases it ran.
Tool = Callable[[str, str, int], tuple[bool, int]]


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


def rapidcheck(program: Path, suite: str, seconds: float | None) -> Tool:
    """With no seconds, it runs the default 100 cases."""

    def run(name: str, bug: str, seed: int) -> tuple[bool, int]:
        env = {"BUG": bug, "RC_PARAMS": f"seed={seed} noshrink=1"}
        if seconds and suite == "Stock":
            env["RC_PARAMS"] += " max_success=1000000000"
        elif seconds:
            env |= {"CROSSCHECK_TIME": str(seconds), "CROSSCHECK_JOBS": "1"}
        words = [str(program), f"--gtest_filter={suite}.{name}"]
        failed, said = output_of(words, seconds if suite == "Stock" else None, **env)
        cases = re.search(r"passed ([\d,]+) new", said)
        return failed, int(cases[1].replace(",", "")) if cases else 0

    return run


def libfuzzer(program: Path, seconds: int) -> Tool:
    def run(name: str, bug: str, seed: int) -> tuple[bool, int]:
        # Its limit is in whole seconds, and it stops up to one second past it.
        flags = [f"-seed={seed}", "-use_value_profile=1", f"-max_total_time={seconds}"]
        start = time.perf_counter()
        failed, said = output_of([str(program), *flags], BUG=bug, PROPERTY=name)
        took = time.perf_counter() - start
        cases = re.search(r"Done (\d+) runs", said)
        return failed and took <= seconds, int(int(cases[1]) * seconds / took) if cases else 0

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="also print a row for each bug")
    options = parser.parse_args()
    build = options.build.resolve()
    plain, guided, fuzzer = (build / f"bench_planted{end}" for end in ("", "_guided", "_libfuzzer"))
    sources = [file for file in HERE.glob("*.cpp") if file.name != "properties.cpp"]
    flags = ["-std=c++17", "-O2", "-fsanitize=fuzzer"]
    subprocess.run(["clang++", *flags, *sources, "-o", fuzzer], check=True)
    seconds = options.seconds
    tools = {
        "RapidCheck, 100 cases": rapidcheck(plain, "Stock", None),
        "crosscheck, 100 cases": rapidcheck(plain, "Ours", None),
        "crosscheck instrumented, 100 cases": rapidcheck(guided, "Ours", None),
        f"RapidCheck, {seconds} s": rapidcheck(plain, "Stock", seconds),
        f"crosscheck, {seconds} s": rapidcheck(plain, "Ours", seconds),
        f"crosscheck instrumented, {seconds} s": rapidcheck(guided, "Ours", seconds),
        f"libFuzzer, {seconds} s": libfuzzer(fuzzer, seconds),
    }
    seeds = range(1, options.seeds + 1)

    print(
        "| Tool | Bugs found | Right code blamed | Cases a second, median |\n|---|---:|---:|---:|"
    )
    found: dict[str, list[int]] = {}
    with ThreadPoolExecutor(options.jobs) as pool:
        for label, tool in tools.items():
            runs = [[pool.submit(tool, BUGS[bug], bug, seed) for seed in seeds] for bug in BUGS]
            found[label] = [sum(run.result()[0] for run in row) for row in runs]
            right = [
                run.result() for run in [pool.submit(tool, name, "", 1) for name in PROPERTIES]
            ]
            rate = statistics.median(cases for _, cases in right) / seconds
            cells = [
                f"{sum(found[label])}/{len(BUGS) * len(seeds)}",
                f"{sum(failed for failed, _ in right)}/{len(right)}",
                f"{rate:,.0f}" if rate and label.endswith(" s") else "",
            ]
            print(f"| {label} | {' | '.join(cells)} |", flush=True)
    for at, bug in enumerate(BUGS if options.each else []):
        print(f"{bug:20}", *(counts[at] for counts in found.values()))


if __name__ == "__main__":
    main()
