"""Runs the same properties under CROSSCHECK_PROPERTY and under stock RapidCheck."""

import argparse
import os
import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

SIDES = "Ours", "Stock"


def run(program: Path, test: str, params: str, **more: str) -> tuple[str, float]:
    with tempfile.TemporaryDirectory() as corpus:
        env = {**os.environ, "RC_PARAMS": params, "CROSSCHECK_CORPUS": corpus, **more}
        start = time.perf_counter()
        words = [str(program) + "_stock" * test.startswith("Stock"), f"--gtest_filter={test}"]
        done = subprocess.run(words, env=env, capture_output=True, text=True, check=False)
        return done.stdout, time.perf_counter() - start


def rates_of(program: Path, name: str, count: int) -> tuple[float, ...]:
    """Ours with a time, ours with a number of cases, and stock RapidCheck's."""
    timed = {"CROSSCHECK_TIME": "1", "CROSSCHECK_JOBS": "1"}
    said, seconds = run(program, f"Ours.{name}", "seed=1", **timed)
    cases = int(re.findall(r"passed ([\d,]+) new", said)[0].replace(",", ""))
    params = f"seed=1 max_success={count}"
    return cases / seconds, *(count / run(program, f"{side}.{name}", params)[1] for side in SIDES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, required=True)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--cases", type=int, default=100_000)
    options = parser.parse_args()
    listing = subprocess.check_output(
        [options.program, "--gtest_list_tests", "--gtest_filter=Ours.*"], text=True
    )
    names = listing.split("Ours.")[1].split()

    print("| Property | RapidCheck | With a time | With a number of cases |\n|---|---:|---:|---:|")
    for name in (name for name in names if name.startswith("passes")):
        rounds = [rates_of(options.program, name, options.cases) for _ in range(5)]
        medians: list[float] = [statistics.median(column) for column in zip(*rounds)]
        *ours, stock = medians
        rates = " | ".join(f"{rate:,.0f}/s, {rate / stock:.2f}x" for rate in ours)
        print(f"| {name} | {stock:,.0f}/s | {rates} |")

    print("\n| At the minimum, of those found | crosscheck | RapidCheck |\n|---|---:|---:|")
    for name in (name for name in names if not name.startswith("passes")):
        cells = []
        for side in SIDES:
            said = [
                run(options.program, f"{side}.{name}", f"seed={seed} max_success=5000")[0]
                for seed in range(1, options.seeds + 1)
            ]
            least, found = (sum(f"{w} minimum" in one for one in said) for w in ("at the", "the"))
            cells.append(f"{least}/{found}")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
