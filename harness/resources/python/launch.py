"""Runs a Python program, cold or as a warm runner that forks for each request (run/warm.hpp)."""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Importing these has no effect that a program can see, so it is done once, before the forks.
PRELOADED = (
    "array bisect collections copy dataclasses datetime decimal fractions functools heapq io "
    "itertools json math operator queue random re statistics string threading typing"
)
# A generator's argument is a seed, which a warm run takes from standard input.
IS_GENERATOR = os.environ.pop("CROSSCHECK_GENERATOR", "")
PROBED_DEPTH = 60
PROBE = compile(
    "def down(k):\n try: return down(k + 1)\n except RecursionError: return k\ndepth = down(2)",
    __file__,
    "exec",
)


def load() -> CodeType:
    """The program's own folder is searched last, so that no neighbour stands in for a library."""
    del sys.argv[0]
    sys.path[0] = os.getcwd()
    sys.path.append(os.environ["CROSSCHECK_FOLDER"])
    with open(sys.argv[0], "rb") as file:
        code: CodeType = compile(file.read(), sys.argv[0], "exec")
    if "CROSSCHECK_BESIDE" in os.environ:
        sys.argv[0] = os.path.abspath(os.path.basename(sys.argv[0]))
    return code


def new_main() -> ModuleType:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = sys.argv[0]
    vars(main)["__builtins__"] = sys.modules["builtins"]
    return main


def execute(code: CodeType, main: ModuleType) -> None:
    """The program gets as deep a stack as it would have without this launcher above it."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    limit = get_limit()
    set_limit(PROBED_DEPTH)
    names = {"depth": 0}
    exec(PROBE, names)
    ours = PROBED_DEPTH - names["depth"]
    sys.getrecursionlimit = lambda: get_limit() - ours
    sys.setrecursionlimit = lambda depth: set_limit(min(depth + ours, 2**31 - 1))
    set_limit(limit + ours)
    exec(code, vars(main))


def run(code: CodeType) -> None:
    """Runs the program, then the parts of the interpreter's exit that it can observe."""
    main = new_main()
    if IS_GENERATOR:
        sys.argv.append(os.pread(0, 32, 0).decode().strip())
    status = 1
    try:
        try:
            execute(code, main)
        except SystemExit as stop:
            if stop.code is not None and not (isinstance(stop.code, int) and stop.code == 0):
                return
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.closed or sys.stdout.flush()
        vars(main).clear()
        gc.collect()
        sys.stdout.closed or sys.stdout.flush()
        # A stream that has been replaced is flushed as it is freed, unless it has been detached.
        if sys.__stdout__ and sys.__stdout__.buffer and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        status = 0
    finally:
        os._exit(status)


def serve(code: CodeType) -> None:
    named = {*code.co_names}.union(*(item for item in code.co_consts if isinstance(item, tuple)))
    for name in named.intersection(PRELOADED.split()):
        __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(4, b"0 0\n")
    while os.read(3, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.closerange(3, 5)
            run(code)
        _, status, usage = os.wait4(child, 0)
        try:  # noqa: SIM105 (contextlib would make every fork larger)
            os.killpg(child, 9)
        except OSError:
            pass
        os.write(4, b"%d %d\n" % (status, usage.ru_maxrss))


if "CROSSCHECK_TRACE" in os.environ:
    __import__("crosscheck_trace")
if os.environ.pop("CROSSCHECK_WARM", ""):
    serve(load())
else:
    execute(load(), new_main())
