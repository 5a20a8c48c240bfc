"""Prints each speed and growth figure as a ratio to its baseline, all from one run."""

import argparse
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parents[1] / "tests/data/programs/fireball"
SMALL = ["--where", "N <= 6", "--where", "M <= 6", "--where", "K <= 10"]
QUIET = ["--seed", "1", "--no-replay", "--no-save", "--blind"]
ROUNDS = 3
# With the cases that are run warm, and cold.
LANGUAGES = [
    ("C++", "right.cpp", 6000, 2000),
    ("Python", "right.py", 2000, 100),
    ("JavaScript", "right.js", 2000, 50),
    ("Java", "right.java", 3000, 30),
]

Words = list[object]


def seconds(words: Words, **env: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        list(map(str, words)), check=True, capture_output=True, env={**os.environ, **env}
    )
    return time.perf_counter() - start


def row(name: str, ours: Callable[[], float], base: Callable[[], float]) -> None:
    """Takes two rates in turn, and prints their medians."""
    pairs = [(ours(), base()) for _ in range(ROUNDS)]
    mine, theirs = (statistics.median(rates) for rates in zip(*pairs))
    print(
        f"| {name} | {mine:,.0f}/s | {theirs:,.0f}/s | {mine / theirs:.2f}x |",
        flush=True,
    )


class Bench:
    def __init__(self, build: Path, work: Path) -> None:
        self.build, self.work, self.binary = build, work, build / "crosscheck"

    def rate(self, cases: int, *arguments: object, jobs: int = 1) -> Callable[[], float]:
        """Cases a second, start-up included, once the build is in the cache."""
        words: Words = [self.binary, "check", *arguments, *QUIET, "--jobs", jobs, "--cases"]
        seconds([*words, 1])
        return lambda: cases / seconds([*words, cases])

    def drawn(self, *arguments: object) -> Callable[[], float]:
        words: Words = [self.build / "bench_rapidcheck", *arguments]
        return lambda: 100_000 / seconds(words, RC_PARAMS="seed=1 max_success=100000")

    def times(self, program: str) -> dict[str, float]:
        words = [str(self.build / program), "--benchmark_format=json"]
        runs = json.loads(subprocess.check_output(words))["benchmarks"]
        return {run["name"]: run["real_time"] / 1e6 for run in runs}

    def runners(self) -> None:
        print("| Path | crosscheck | Baseline | Ratio |\n|---|---|---|---|")
        executable, sample = self.work / "right", self.work / "sample.in"
        seconds(["g++", "-O2", "-std=c++20", PROGRAMS / "right.cpp", "-o", executable])
        sample.write_text("4 2 1\n1 1 5 2 2\n1 4 7 1 6\n")
        bare: Words = [self.build / "bench_spawn", executable, sample, 2000]
        opaque = self.rate(2000, "fireball", executable, *SMALL)
        row("executable, against a bare spawn loop", opaque, lambda: 2000 / seconds(bare))
        for name, file, warm, cold in LANGUAGES:
            arguments = ["fireball", PROGRAMS / file, *SMALL]
            row(
                f"{name} warm, against cold",
                self.rate(warm, *arguments),
                self.rate(cold, *arguments, "--cold"),
            )
        for side, style in [(3, "draws"), (8, "draws"), (3, "container"), (8, "container")]:
            stock = self.drawn(side, style, "stock")
            described = self.rate(100_000, "lucky", "all-results", "--where", f"R, C == {side}")
            against = f"on {side}x{side}, against rc::check ({style})"
            row(f"CROSSCHECK_PROPERTY {against}", self.drawn(side, style, "property"), stock)
            row(f"check {against}", described, stock)
        for name, cases, solver in [
            ("in-process", 100_000, "fast"),
            ("executable", 3000, executable),
        ]:
            arguments = ["fireball", solver, *SMALL]
            row(
                f"2 jobs against 1, {name}",
                self.rate(cases, *arguments, jobs=2),
                self.rate(cases, *arguments),
            )

    def short_checks(self) -> None:
        """A whole default check of 4 s, instrumented builds included, once the caches are warm."""
        print("\n| A check of 4 s | crosscheck | Cold starts | Ratio |\n|---|---|---|---|")

        def rate(file: str, *more: str) -> Callable[[], float]:
            words: Words = [self.binary, "check", "fireball", PROGRAMS / file, *SMALL, *more]
            words += ["--seed", 1, "--no-replay", "--no-save", "--jobs", 1, "--time", 4, "--json"]

            def measure() -> float:
                start = time.perf_counter()
                result = json.loads(subprocess.check_output(list(map(str, words))))["results"][0]
                return float(result["cases"]) / (time.perf_counter() - start)

            return measure

        for name, file, *_ in LANGUAGES:
            rate(file)()
            row(name, rate(file), rate(file, "--cold", "--blind"))

    def solvers(self) -> None:
        print("\n| Solver | Time | Baseline | Ratio |\n|---|---|---|---|")
        times = self.times("bench_solvers")
        for family in ("random", "burst", "convoy"):
            fast, plain = (times[f"fireballs/{family}_{kind}"] for kind in ("fast", "plain"))
            print(
                f"| fireball fast on {family}, against cell-vectors "
                f"| {fast:.2f} ms | {plain:.1f} ms | {plain / fast:.1f}x faster |"
            )
        solve, read = times["matrix/all_results"], times["matrix/read"]
        print(
            f"| lucky all-results on 4000x4000, against one read "
            f"| {solve:.1f} ms | {read:.1f} ms | {solve / read:.2f}x the time |"
        )

    def replay_milliseconds(self, count: int) -> float:
        corpus = self.work / f"corpus-{count}"
        (corpus / "lucky").mkdir(parents=True, exist_ok=True)
        for i in range(count):
            for ending, text in [
                ("in", f"1 2\n{i} {i + 1}\n"),
                ("ans", f"{i}\n"),
                ("toml", "format = 1\n"),
            ]:
                (corpus / f"lucky/{i}.{ending}").write_text(text)
        words: Words = [self.binary, "replay", "lucky", "--corpus", corpus]
        return 1000 * min(seconds(words) for _ in range(ROUNDS))

    def peak_megabytes(self, cases: int) -> float:
        """Of the largest process in the run."""
        words = [
            str(self.binary),
            "check",
            "lucky",
            "--where",
            "R, C <= 4",
            *QUIET,
            "--cases",
            str(cases),
        ]
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
        _, process.returncode, usage = os.wait4(process.pid, 0)
        assert process.returncode == 0
        return float(usage.ru_maxrss) / 1024

    def growth(self) -> None:
        print("\n| Growth | Smaller | Ten times larger | Ratio |\n|---|---|---|---|")
        times = self.times("bench_growth")
        rows = [
            (f"{step}, 10^5 values (ms)", times[f"{step}/100000"], times[f"{step}/1000000"])
            for step in ("parse", "generate", "validate")
        ]
        rows.append(
            (
                "replay, 1,000 cases (ms)",
                self.replay_milliseconds(1000),
                self.replay_milliseconds(10_000),
            )
        )
        rows.append(
            ("peak memory, 10^6 cases (MB)", self.peak_megabytes(10**6), self.peak_megabytes(10**7))
        )
        for name, small, large in rows:
            print(f"| {name} | {small:.1f} | {large:.1f} | {large / small:.1f}x |")

    def shrinking(self) -> None:
        folder = self.work / "pair"
        folder.mkdir(exist_ok=True)
        (folder / "problem.toml").write_text(
            'input = "n\\na[n]"\nconstraints = ["1 <= n <= 1e5", "0 <= a <= 1e9"]\n'
            'oracle = "zero.py"\n'
        )
        (folder / "zero.py").write_text("print(0)\n")
        (folder / "pair.py").write_text("input()\nprint(int({'7', '9'} <= set(input().split())))\n")
        values = list(range(10, 100_010))
        values[31_415], values[77_777] = 7, 9
        (folder / "big.in").write_text(f"100000\n{' '.join(map(str, values))}\n")
        words = [
            self.binary,
            "shrink",
            folder,
            folder / "pair.py",
            folder / "big.in",
            "--no-save",
            "--json",
        ]
        done = subprocess.run(list(map(str, words)), capture_output=True)
        failure = json.loads(done.stdout)["results"][0]["failures"][0]
        print(
            f"\n10^5 elements shrank to {failure['tokens'] - 1} "
            f"in {failure['shrink_runs']} solver runs."
        )


def main() -> None:
    parts = ["runners", "short_checks", "solvers", "growth", "shrinking"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    bench = Bench(options.build.resolve(), options.work.resolve())
    for part in [options.only] if options.only else parts:
        getattr(bench, part)()


if __name__ == "__main__":
    main()
