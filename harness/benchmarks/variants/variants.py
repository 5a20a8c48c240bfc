"""Times agree_on against libFuzzer, and the compiling of agree against RapidCheck's."""

import argparse
import os
import re
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent


def rates(words: list[str], cases: str, **env: str) -> tuple[float, float]:
    """Cases and calls a second. The pattern finds the number of cases."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        said = subprocess.check_output(
            words, env={**os.environ, **env}, cwd=folder, stderr=subprocess.STDOUT, text=True
        )
        took = time.perf_counter() - start
    counts = (re.findall(pattern, said)[0] for pattern in (cases, r"(\d+) calls"))
    of_cases, of_calls = (int(count.replace(",", "")) / took for count in counts)
    return of_cases, of_calls


def compare_calls(build: Path, seeds: int, seconds: int) -> None:
    fuzzer = build / "bench_calls_libfuzzer"
    sources = [HERE / "classes.cpp", HERE / "operations.cpp"]
    flags = ["-std=c++17", "-O2", "-fsanitize=fuzzer"]
    subprocess.run(["clang++", *flags, *sources, "-o", fuzzer], check=True)
    print("| Classes | Each second | agree_on | libFuzzer | Ratio |\n|---|---|---:|---:|---:|")
    for name in "caches", "queues":
        ours, theirs = [], []
        for seed in range(1, seeds + 1):
            env = {"RC_PARAMS": f"seed={seed}", "CROSSCHECK_TIME": str(seconds)}
            words = [str(build / "bench_calls"), f"--gtest_filter=Classes.{name}"]
            ours.append(rates(words, r"passed ([\d,]+) new", CROSSCHECK_JOBS="1", **env))
            flags = [f"-seed={seed}", "-use_value_profile=1", f"-max_total_time={seconds}"]
            theirs.append(rates([str(fuzzer), *flags], r"Done (\d+) runs", CLASSES=name))
        for at, unit in enumerate(("cases", "calls")):
            own, other = (statistics.median(run[at] for run in side) for side in (ours, theirs))
            print(f"| {name} | {unit} | {own:,.0f} | {other:,.0f} | {own / other:.2f}x |")


def seconds_to_compile(flags: list[str]) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    include = f"-I{HERE.parents[1] / 'include'}"
    subprocess.run([*flags, include, "-c", HERE / "one_check.cpp", "-o", os.devnull], check=True)
    return used() - before


def compare_compiling(rounds: int) -> None:
    print("\n| Compiled with | agree | RapidCheck | Ratio |\n|---|---:|---:|---:|")
    for command in (
        f"{compiler} -std=c++{standard} {level}"
        for compiler in ("g++", "clang++")
        for standard, level in ((17, "-O0"), (20, "-O0"), (20, "-O2"))
    ):
        times = [
            [seconds_to_compile([*command.split(), side]) for side in ("-USTOCK", "-DSTOCK")]
            for _ in range(rounds)
        ]
        ours, stock = (statistics.median(side) for side in zip(*times))
        print(f"| `{command}` | {ours:.1f} s | {stock:.1f} s | {ours / stock:.2f}x |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=3, help="of compiling")
    options = parser.parse_args()
    if options.seeds:
        compare_calls(options.build.resolve(), options.seeds, options.seconds)
    if options.rounds:
        compare_compiling(options.rounds)


if __name__ == "__main__":
    main()
