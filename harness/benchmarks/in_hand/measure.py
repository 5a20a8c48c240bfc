"""Measures checking with no description: inference, a race with a shell loop, and a rebuild.

The sets in held/ are held out, so only totals are printed.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

HELD = Path(__file__).resolve().parent / "held"
LOOP = """{build}
for ((i = 1; i <= 5000; i++)); do
  python3 gen.py $i > in
  {run} < in > got; python3 brute.py < in > want
  diff -qb got want > /dev/null || exit 1
done"""
BUILD = "g++ -std=gnu++20 -O2 mine.cpp -o mine"


def timed(words: Sequence[object], folder: Path) -> tuple[subprocess.CompletedProcess[str], float]:
    start = time.perf_counter()
    done = subprocess.run(
        [*map(str, words)], cwd=folder, capture_output=True, text=True, check=False
    )
    return done, time.perf_counter() - start


def accepts(read: Callable[[list[list[str]]], object], text: str) -> bool:
    try:
        read([line.split() for line in text.splitlines()])
    except Exception:
        return False
    return True


def has_structure(crosscheck: Path, entry: dict[str, Any], folder: Path) -> bool:
    """The draft reads the other inputs, bounds aside, and the set's reader takes what it makes."""
    for kind in ("samples", "others"):
        (folder / kind).mkdir()
        for number, text in enumerate(entry[kind]):
            (folder / kind / f"{number}.in").write_text(text)
    if timed([crosscheck, "new", "three", "--from", "samples"], folder)[0].returncode != 0:
        return False
    # A draft from all nine must have the same layout, and accepts all nine by construction.
    timed([crosscheck, "new", "nine", "--from", "samples", "others"], folder)
    timed([crosscheck, "generate", "./three", "--out", "made", "--seed", 1], folder)
    layout = (folder / "three/problem.toml").read_text().split("constraints = [")[0]
    wider = folder / "nine/problem.toml"
    names: dict[str, Any] = {}
    exec(entry["reader"], names)
    made = [file.read_text() for file in folder.glob("made/*.in")]
    return (
        wider.exists()
        and wider.read_text().split("input = ")[1].startswith(layout.split("input = ")[1])
        and bool(made)
        and all(accepts(names["read"], text) for text in made)
    )


def formats(crosscheck: Path, work: Path) -> None:
    entries = json.loads((HELD / "formats.json").read_text())
    right = sum(has_structure(crosscheck, one, Path(tempfile.mkdtemp(dir=work))) for one in entries)
    print(f"The right structure from three samples: {right}/{len(entries)}")


def check(crosscheck: Path, solver: Path, *more: str) -> tuple[list[str], float]:
    means = "--oracle", "brute.py", "--generator", "gen.py", "--seed", "1", "--no-save", "--json"
    done, seconds = timed([crosscheck, "check", solver.name, *means, *more], solver.parent)
    return [one["input"] for one in json.loads(done.stdout)["results"][0]["failures"]], seconds


def await_header(crosscheck: Path, work: Path) -> None:
    """Leaves the cache as any earlier run would, with the standard header precompiled."""
    (work / "first.cpp").write_text("#include <bits/stdc++.h>\nint main() {}")
    timed([crosscheck, "replay", "lucky", "first.cpp"], work)
    while any(work.glob("cache/crosscheck/*.started")):
        time.sleep(0.2)


def race(crosscheck: Path, work: Path) -> None:
    await_header(crosscheck, work)
    rows = []
    for source in sorted((HELD / "faults").iterdir()):
        folder = Path(shutil.copytree(source, work / source.name))
        mine = next(folder.glob("mine.*"))
        native = mine.suffix == ".cpp"
        script = LOOP.format(build=BUILD * native, run="./mine" if native else "python3 mine.py")
        theirs = timed(["bash", "-c", script], folder)[1]
        found, ours = check(crosscheck, mine)
        legal = all(
            subprocess.run(
                ["python3", "legal.py"],
                cwd=folder,
                input=text.encode(),
                capture_output=True,
                check=False,
            ).returncode
            == 0
            for text in found
        )
        size = min((len(text.split()) for text in found), default=10**9)
        rows.append(
            (ours, theirs, size, len((folder / "in").read_text().split()), bool(found), legal)
        )
    ours_all, theirs_all, sizes, their_sizes, finds, legals = zip(*rows)
    print("| | crosscheck | Shell loop |\n|---|---:|---:|")
    print(f"| Found | {sum(finds)}/{len(rows)} | {len(rows)}/{len(rows)} |")
    print(
        "| Median time | {:.2f} s | {:.2f} s |".format(
            *map(statistics.median, (ours_all, theirs_all))
        )
    )
    print(f"| Median tokens | {statistics.median(sizes):g} | {statistics.median(their_sizes):g} |")
    print(f"| Sooner | {sum(r[0] < r[1] for r in rows)} | {sum(r[0] >= r[1] for r in rows)} |")
    print(f"| Smaller | {sum(r[2] < r[3] for r in rows)} | {sum(r[2] > r[3] for r in rows)} |")
    print(f"| Counterexamples that are illegal | {len(rows) - sum(legals)} | 0 |")


def alarms(crosscheck: Path, work: Path) -> None:
    folders = [Path(shutil.copytree(one, work / one.name)) for one in (HELD / "faults").iterdir()]
    blamed = sum(
        bool(check(crosscheck, next(one.glob("right.*")), "--time", "3")[0]) for one in folders
    )
    print(f"Right programs blamed in 3 s: {blamed}/{len(folders)}")


def rebuild(crosscheck: Path, work: Path) -> None:
    await_header(crosscheck, work)
    (work / "one.in").write_text("1 1\n1\n")
    ratios = []
    for source in sorted(HELD.glob("faults/*/mine.cpp")):
        if source.read_text().startswith("#include <bits/stdc++.h>"):
            shutil.copy(source, work)
            # The run is cut off at once, so the time is the build's.
            ours = timed(
                [
                    crosscheck,
                    "solve",
                    "lucky",
                    "one.in",
                    "--solver",
                    "mine.cpp",
                    "--time-limit",
                    0.02,
                ],
                work,
            )[1]
            ratios.append(ours / timed(BUILD.split(), work)[1])
    print(f"A rebuild against g++ -O2, median of {len(ratios)}:  {statistics.median(ratios):.2f}x")


def main() -> None:
    parts = {part.__name__: part for part in (formats, race, alarms, rebuild)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crosscheck", type=Path, required=True)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    for name in options.parts:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
            os.environ["XDG_CACHE_HOME"] = f"{work}/cache"
            parts[name](options.crosscheck.resolve(), Path(work))
        print(flush=True)


if __name__ == "__main__":
    main()
