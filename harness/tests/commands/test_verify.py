"""verify, and shards of check and verify."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import BINARY, ROOT, report, run, write

SMALL_MATRICES = "--where", "R, C <= 3", "--where", "0 <= a <= 2"


def cases(found):
    return {result["solver"]: result["cases"] for result in found["results"]}


def test_every_variant_is_right_on_all_21297_small_matrices():
    found = report("verify", "lucky", *SMALL_MATRICES)
    assert found["problems"][0]["scope"] == 21_297
    counts = cases(found)
    assert (counts["all-results"], counts["minimax"], counts["first-hit"]) == (21_297, 21_297, 3)


def test_order_counts_in_a_fireball_scope():
    scope = "N == 4", "M <= 2", "K == 1", "m == 5", "s == 1", "d <= 1"
    done = run("verify", "fireball", "fast", *(f"--where={rule}" for rule in scope))
    assert f"every one of {1 + 16 * 2 + 16 * 15 * 4} valid inputs" in done.stdout


@pytest.mark.parametrize(
    "layout, rules, count",
    [
        ("n\np[n]", ["1 <= n <= 4", "1 <= p <= n", "permutation(p)"], 1 + 2 + 6 + 24),
        ("s:string", ["1 <= len(s) <= 3", "s in [ab]"], 2 + 4 + 8),
        ("a b c", ["0 <= a, b, c <= 5", "a + b + c == 5"], 21),
        ("n\nrepeat n - 1 {\nu v\n}", ["n == 3", "1 <= u, v <= n", "tree(n, u, v)"], 3 * 2 * 4),
    ],
)
def test_counts_are_exact_for_a_users_problem(layout, rules, count):
    write("p/oracle.py", "print(0)")
    settings = f"input = {json.dumps(layout)}\nconstraints = {json.dumps(rules)}\n"
    write("p/problem.toml", settings + 'oracle = "oracle.py"')
    assert cases(report("verify", "p", "--command", "echo 0")) == {"echo 0": count}


def test_a_failure_is_shrunk_and_saved_and_no_proof_is_claimed():
    found = report("verify", "lucky", "faulty/reports-once", *SMALL_MATRICES, status=1)
    assert Path(found["results"][0]["failures"][0]["saved"]).read_text() == "1 2\n0 0\n"
    assert found["problems"][0]["scope"] is None


def test_a_scope_that_cannot_finish_is_refused_with_advice_that_works():
    refusal = run("verify", "lucky", status=2)
    assert "cannot finish" in refusal.stderr and refusal.stdout == ""
    advice = re.findall(r"--where '(.*?)'", refusal.stderr)
    run("verify", "lucky", "minimax", *(f"--where={rule}" for rule in advice))


def test_a_scope_too_large_for_the_time_is_not_verified():
    scope = "--where", "R, C <= 4", "--where", "0 <= a <= 2"
    assert "--time" in run("verify", "lucky", *scope, "--time", 0.5, status=2).stderr


def test_a_scope_beyond_the_oracle_is_not_verified():
    write("p/oracle.py", "print(0)")
    settings = 'input = "x"\nconstraints = ["0 <= x <= 9"]\noracle = "oracle.py"\n'
    write("p/problem.toml", settings + 'oracle_where = ["x <= 4"]')
    done = run("verify", "p", "--command", "echo 0", status=2)
    assert "oracle_where" in done.stderr and "every one" not in done.stdout


def test_verify_shards_add_up():
    call = "verify", "lucky", "minimax", *SMALL_MATRICES
    shares = [cases(report(*call, "--shard", f"{i}/3"))["minimax"] for i in (1, 2, 3)]
    assert sum(shares) == 21_297 and min(shares) > 5000


def test_check_shards_add_up_in_a_long_run():
    call = "check", "lucky", "minimax", "--seed", 4, "--cases", 30_000, "--where", "R, C <= 4"
    for more in ([], ["--blind"]):
        whole, *parts = (
            report(*call, *more, "--shard", s)["problems"][0] for s in ("1/1", "1/2", "2/2")
        )
        assert whole["cases"] == sum(part["cases"] for part in parts)
    for name, count in whole["classes"].items():
        assert count == sum(part["classes"][name] for part in parts)


@pytest.mark.parametrize("command", [("check", "--cases", 90, "--seed", 4), ("verify",)])
def test_shards_run_exactly_the_inputs_of_the_whole(command):
    write("p/oracle.py", "print(input())")
    write("p/problem.toml", 'input = "x"\nconstraints = ["1 <= x <= 90"]\noracle = "oracle.py"')

    def inputs(shard):
        log = write("log", "").resolve()
        run(
            command[0],
            "p",
            *command[1:],
            "--command",
            f"tee -a '{log}'",
            "--cold",
            "--shard",
            shard,
            "--jobs",
            1,
        )
        return log.read_text().split()

    whole = inputs("1/1")
    assert sorted(inputs("1/3") + inputs("2/3") + inputs("3/3")) == sorted(whole)
    assert len(whole) == 90


def test_shards_without_a_common_seed_get_a_warning():
    call = "check", "lucky", "minimax", "--cases", 10, "--shard", "1/2"
    assert "same --seed" in run(*call).stderr
    assert run(*call, "--seed", 1).stderr == ""


@pytest.mark.skipif(not shutil.which("parallel"), reason="GNU parallel is not installed")
@pytest.mark.parametrize("solver", ["minimax", "faulty/reports-once"])
def test_the_gnu_parallel_recipe(solver):
    manual = (ROOT / "docs/ci.md").read_text()
    recipe = re.search(r"### GNU parallel\n.*?```sh\n(.*?)```", manual, re.S)[1]
    Path("bin").mkdir()
    Path("bin/crosscheck").symlink_to(BINARY)
    done = subprocess.run(
        ["bash", "-ec", recipe.replace("minimax", solver)],
        env={
            **os.environ,
            "PATH": f"{Path('bin').resolve()}:{os.environ['PATH']}",
            "HOME": os.getcwd(),
        },
        capture_output=True,
        text=True,
        timeout=600,
    )
    results = [json.loads(file.read_text())["results"][0] for file in Path().glob("shard-*.json")]
    assert len(results) == 4, done.stderr
    if solver == "minimax":
        replayed = cases(report("replay", "lucky", solver))[solver]
        assert done.returncode == 0 and sum(r["cases"] for r in results) == 20_000 + replayed
    else:
        assert done.returncode != 0
        assert {result["status"] for result in results} == {"failed"}
        merged = {file.read_text() for file in Path("corpus/lucky").glob("*.in")}
        saved = {f["input"] for result in results for f in result["failures"] if f["saved"]}
        assert saved and merged == saved
