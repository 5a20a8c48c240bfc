"""check, replay and shrink, and the habits of the command line."""

import json
import os
import re
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from conftest import BINARY, PROGRAMS, ROOT, repeatable, report, run, write

ZEROS = "2 2\n0 0\n0 0\n"
QUICK = "--seed", 1, "--cases", 200
NOT_TALL = "--where", "R <= C"  # Leaves faulty/reports-once one smallest shape.
COMMANDS = ["check", "replay", "shrink", "verify", "score", "explain"]
COMMANDS += ["solve", "validate", "generate", "new", "list"]
COMMANDS += [f"corpus {name}" for name in ("list", "add", "import", "export", "prune")]


def failure_of(*arguments, **options):
    (result,) = report(*arguments, status=1, **options)["results"]
    return result["failures"][0]


def bash(line):
    return subprocess.run(["bash", "-c", line], capture_output=True, encoding="utf-8", timeout=600)


@contextmanager
def started(*arguments):
    with open("out.txt", "w") as out, open("err.txt", "w") as err:
        process = subprocess.Popen(
            [BINARY, *map(str, arguments)],
            stdout=out,
            stderr=err,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def wait_for(condition, process):
    deadline = time.monotonic() + 300
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline, Path("err.txt").read_text()
        time.sleep(0.02)


def test_with_no_names_every_right_variant_passes_and_nothing_is_written():
    found = report("check", *QUICK)
    passed = {(r["problem"], r["solver"]) for r in found["results"] if r["status"] == "passed"}
    assert len(passed) == len(found["results"])
    assert passed >= {("fireball", n) for n in ("step-loop", "cell-vectors", "aggregated", "fast")}
    assert passed >= {("lucky", name) for name in ("first-hit", "all-results", "minimax")}
    assert os.listdir() == []


def test_json_has_the_documented_keys():
    solvers = "minimax", "faulty/reports-once"
    found = report("check", "lucky", *solvers, *QUICK, *NOT_TALL, "--no-replay", status=1)
    assert found["seed"] == "1"
    right, wrong = found["results"]
    assert (right["problem"], right["profile"], right["solver"]) == ("lucky", "default", "minimax")
    assert (right["status"], right["failures"], wrong["status"]) == ("passed", [], "failed")
    failure = wrong["failures"][0]
    assert re.fullmatch("[0-9a-f]{12}", failure["id"]) and failure["kind"] == "wrong-answer"
    shown = failure["input"], failure["expected"], failure["actual"]
    assert shown == ("1 2\n0 0\n", "0 0\n", "0\n")


def test_cases_counts_the_search_and_the_replay():
    def cases(*arguments):
        return report(*arguments)["results"][0]["cases"]

    assert cases("check", "lucky", "minimax", *QUICK, "--no-replay") == 200
    assert cases("check", "lucky", "minimax", *QUICK) == 200 + cases("replay", "lucky", "minimax")


def test_the_seed_is_random_and_printed():
    outputs = [run("check", "lucky", "minimax", "--cases", 1).stdout for _ in range(2)]
    assert len({re.search(r"^seed (\d+)$", text, re.M)[1] for text in outputs}) == 2


def test_a_stage_that_is_left_out_is_named():
    found = report("check", "lucky", "minimax", "--cases", 5, "--without", "guided")
    assert "--without left out: guided" in found["problems"][0]["notes"]


def test_time_alone_ends_a_search():
    assert report("check", "lucky", "minimax", "--time", 0.05, "--no-replay")["results"][0]["cases"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("replay", [(), ("--no-replay",)])
def test_first_hit_on_ties_ends_at_the_matrix_of_zeros(seed, replay):
    scope = "--ignore-domain", "--where", "R == C"
    assert (
        failure_of("check", "lucky", "first-hit", *scope, *replay, "--seed", seed)["input"] == ZEROS
    )


def test_a_shrunk_case_is_not_passed_off_as_the_one_it_came_from():
    case = write("ones.in", "2 2\n1 1\n1 1\n")
    text = run(
        "shrink", "lucky", "first-hit", case, "--ignore-domain", "--where", "R == C", status=1
    ).stdout
    assert "wrong answer on ones.in, shrunk to smaller values" in text


def test_one_seed_gives_one_result_for_any_number_of_jobs():
    solvers = "minimax", "faulty/any-column", "faulty/reports-once"
    options = "--seed", 3, "--cases", 1500, "--no-replay", "--no-save", "--shrink-time", 300
    one, three = (
        report("check", "lucky", *solvers, *options, "--jobs", jobs, status=1) for jobs in (1, 3)
    )
    assert repeatable(one) == repeatable(three)
    assert one["problems"][0]["classes"] == three["problems"][0]["classes"]


def test_a_domain_that_cuts_cases_down_is_reported():
    (result,) = report("check", "lucky", "first-hit", *QUICK, "--no-replay")["results"]
    assert result["cases"] + result["outside_domain"] == 200 and result["outside_domain"] > 0
    assert "R == C" in result["notes"][0]


def test_a_solver_judged_on_nothing_does_not_pass():
    (result,) = report("check", "lucky", "first-hit", "--where", "R < C", *QUICK, status=2)[
        "results"
    ]
    assert (result["status"], result["cases"]) == ("error", 0)
    assert "--ignore-domain" in result["error"]


def test_a_solver_that_does_not_compile_is_an_error_in_the_results():
    (result,) = report("check", "fireball", write("bad.py", "def ("), *QUICK, status=2)["results"]
    assert (result["solver"], result["status"], result["cases"]) == ("bad.py", "error", 0)


def test_a_variant_that_crashes_gets_a_verdict_and_the_run_goes_on():
    found = report("check", "lucky", "faulty/assumes-square", "minimax", *QUICK, status=1)
    crashing, right = found["results"]
    assert "crash" in [failure["kind"] for failure in crashing["failures"]]
    assert right["status"] == "passed" and right["cases"] > 200


def test_replay_takes_an_id_a_prefix_or_a_file():
    call = "replay", "lucky", "first-hit", "--ignore-domain", "--case"
    for case in (
        "ties-first-hit-finds-none",
        "ties-first-hit-finds-n",
        write("a.txt", "[[2,2],[3,1]]"),
    ):
        failure = failure_of(*call, case)
        assert (failure["input"], failure["actual"]) == ("2 2\n2 2\n3 1\n", "\n")
    assert "could be any of" in run(*call, "ties-", status=2).stderr
    assert os.listdir() == ["a.txt"]


def test_shrink_minimises_a_file_and_leaves_it_alone():
    text = "3 3\n5 5 9\n1 2 3\n5 5 7\n"
    failure = failure_of("shrink", "lucky", "faulty/reports-once", write("big.in", text), *NOT_TALL)
    assert failure["input"] == Path(failure["saved"]).read_text() == "1 2\n0 0\n"
    assert len(list(Path("corpus/lucky").glob("*.in"))) == 1
    assert Path("big.in").read_text() == text
    assert "nothing to shrink" in run("shrink", "lucky", "minimax", "big.in").stdout


@pytest.mark.parametrize(
    "options",
    [
        (),
        ("--no-save",),
        ("--corpus", "it's a $dir", "--profile", "wide", "--where", "R, C <= 3"),
        ("--no-save", "--no-replay", "--shrink-time", 0, "--where", "R, C <= 3"),
    ],
)
def test_printed_commands_can_be_pasted(options):
    done = run("check", "lucky", "first-hit", "--ignore-domain", *QUICK, *options, status=1)
    lines = dict(re.findall(r"^  (reproduce|explain) +(.*)$", done.stdout, re.M))
    expected = re.findall(r"^  expected .*", done.stdout, re.M)[-1]
    for line in lines["reproduce"], lines["explain"]:
        again = bash(line)
        assert again.returncode == 1 and expected in again.stdout, again.stderr


def test_printed_commands_quote_files_and_command_lines():
    solver = write("my dir/it's; $(wrong).py", "print(-1)")
    for names in ([solver], ["--command", "sh -c 'echo \"-1\"'"]):
        failure = failure_of("check", "fireball", *names, *QUICK, "--shrink-time", 0)
        (again,) = json.loads(bash(failure["reproduce"] + " --json").stdout)["results"]
        assert [(f["input"], f["actual"]) for f in again["failures"]] == [
            (failure["input"], "-1\n")
        ]


def test_printed_commands_name_the_wrapper_that_was_used():
    env = {"CROSSCHECK_COMMAND": "scripts/run"}
    failure = failure_of("check", "lucky", "faulty/reports-once", *QUICK, env=env)
    assert failure["reproduce"].startswith("scripts/run replay lucky faulty/reports-once --case ")


@pytest.mark.parametrize(
    "line, hint",
    [
        ("chek", "did you mean 'check'?"),
        ("corpus lists", "did you mean 'list'?"),
        ("check firebal", "did you mean 'fireball'?"),
        ("check lucky minimx", "did you mean 'minimax'?"),
        ("check lucky mine.pi", "did you mean 'mine.py'?"),
        ("check lucky --sed 1", "did you mean '--seed'?"),
        ("check lucky --profile leetcod", "did you mean 'leetcode'?"),
        ("replay lucky --case sampel-1", "did you mean 'sample-1'?"),
        ("check mine.py", "check PROBLEM mine.py"),
        ("check lucky --where X<3", "unknown name 'X'"),
        ("check lucky --where R>100", "contradicts"),
        ("check lucky --cases 0", "--cases takes a whole number"),
        ("check lucky --seed -1", "--seed takes a whole number"),
        ("check lucky --time nan", "--time takes a number"),
        ("check lucky --shard 3/2", "from 1 to 2"),
        ("check lucky minimax --watch", "needs a solver that is a file"),
        ("shrink lucky minimax", "one solver and one input file"),
    ],
)
def test_a_bad_call_gets_a_hint(line, hint):
    write("mine.py", "")
    done = run(*line.split(), status=2)
    assert hint in done.stderr and done.stdout == ""


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_the_manual_has_every_option(command):
    text = run(*command.split(), "--help").stdout
    assert f"Examples:\n  {BINARY} {command}" in text
    manual = (ROOT / "docs/commands.md").read_text()
    assert f"`{command}" in manual
    assert [name for name in re.findall(r"^  (--[a-z-]+)", text, re.M) if name not in manual] == []


def test_list_names_profiles_solvers_and_domains():
    (lucky,) = report("list", "lucky")["problems"]
    assert set(lucky["profiles"]) == {"default", "leetcode", "wide"}
    assert lucky["domains"]["first-hit"] == ["R == C", "distinct(a)"]
    assert "faulty/reports-once" in lucky["faulty"] and "minimax" in lucky["solvers"]


@pytest.mark.parametrize(
    "typed, offered",
    [
        ("ch", {"check"}),
        ("corpus im", {"import"}),
        ("check fi", {"fireball"}),
        ("check lucky mi", {"minimax", "mine.py"}),
        ("validate lucky mi", {"mine.py"}),
        ("check lucky --no-", {"--no-save", "--no-replay", "--no-oracle", "--no-guess"}),
        ("check lucky --profile l", {"leetcode"}),
        ("replay lucky --case ties", {"ties-first-hit-finds-none", "ties-first-hit-finds-one"}),
    ],
)
def test_bash_completion(typed, offered):
    write("mine.py", "")
    done = bash(
        f"source '{ROOT}/harness/commands/cli/completion.bash'; COMP_WORDS=('{BINARY}' {typed});"
        f"COMP_CWORD={len(typed.split())}; _crosscheck '{BINARY}'; echo \"${{COMPREPLY[@]}}\""
    )
    assert set(done.stdout.split()) == offered


def test_an_interrupt_keeps_what_was_found():
    solvers = "faulty/reports-once", "minimax"
    with started("check", "lucky", *solvers, "--no-replay", "--time", 600, "--json") as process:
        wait_for(lambda: list(Path().glob("corpus/lucky/*.in")), process)
        process.send_signal(signal.SIGINT)
        assert process.wait(300) == 130
    wrong, right = json.loads(Path("out.txt").read_text())["results"]
    assert Path(wrong["failures"][0]["saved"]).is_file() and right["status"] == "error"


def test_watch_reruns_on_each_change_with_the_last_failure_first():
    def rounds(count):
        wait_for(lambda: Path("err.txt").read_text().count("watching") >= count, process)
        return Path("out.txt").read_text()

    def save(text):
        write("draft", text).replace("mine.py")

    save("print(-1)")
    options = "--seed", 1, "--cases", 5, "--no-save", "--no-replay", "--shrink-time", 0
    with started("check", PROGRAMS / "sum", "mine.py", "--watch", *options) as process:
        assert "wrong answer after" in rounds(1)
        save("def (")
        rounds(2)
        save("print('still wrong')")
        assert "wrong answer on the last failure" in rounds(3)
        save((PROGRAMS / "sum/right.py").read_text())
        assert "passed 6 cases" in rounds(4)
        process.send_signal(signal.SIGINT)
        assert process.wait(300) == 130
