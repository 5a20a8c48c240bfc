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
IS_SEEDED = os.environ.pop("CROSSCHECK_SEEDED", "")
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


def probe_depth() -> int:
    """How much of the recursion limit is in use, for code that a function called here executes."""
    if sys.implementation.name != "cpython":
        return 0  # The limit of PyPy is a size of stack, and only roughly a depth.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(PROBED_DEPTH)
    names = {"depth": 0}
    exec(PROBE, names)
    sys.setrecursionlimit(limit)
    return PROBED_DEPTH - names["depth"]


def execute(code: CodeType, main: ModuleType, ours: int) -> None:
    """The program gets as deep a stack as it would have without this launcher above it."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    sys.getrecursionlimit = lambda: get_limit() - ours
    sys.setrecursionlimit = lambda depth: set_limit(min(depth + ours, 2**31 - 1))
    set_limit(get_limit() + ours)
    exec(code, vars(main))


def status_after(error: BaseException) -> int:
    """Reports what ended the program, as the interpreter would."""
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
    elif error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    else:
        print(error.code, file=sys.stderr)
    return 1


def run(code: CodeType, ours: int) -> None:
    """Runs the program, then the parts of the interpreter's exit that it can observe."""
    main = new_main()
    if IS_SEEDED:
        seed = os.pread(0, 32, 0).decode().strip()
        sys.argv[1:] = [word.replace("{seed}", seed) for word in sys.argv[1:]]
    status = 0
    try:
        try:
            execute(code, main, ours)
        except BaseException as error:
            status = status_after(error)
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        sys.stdout.closed or sys.stdout.flush()
        vars(main).clear()
        gc.collect()
        # A stream that has been replaced is flushed as it is freed, unless it has been detached.
        for stream in sys.stderr, sys.stdout, sys.__stdout__:
            if stream and getattr(stream, "buffer", True) and not stream.closed:
                stream.flush()
        os._exit(status)
    finally:
        os.kill(os.getpid(), 9)  # A cold run must tell what happened.


def serve(code: CodeType) -> None:
    named = {*code.co_names}.union(*(item for item in code.co_consts if isinstance(item, tuple)))
    for name in named.intersection(PRELOADED.split()):
        __import__(name)
    if hasattr(gc, "freeze"):
        gc.freeze()
    else:  # Each fork of PyPy would import this to report an exception, and sweep the same garbage.
        __import__("traceback")
        gc.collect()
    ours = probe_depth() + 1  # For the frame of run().
    os.write(4, b"0 0\n")
    while os.read(3, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            os.closerange(3, 5)
            run(code, ours)
        _, status, usage = os.wait4(child, 0)
        try:  # noqa: SIM105 (contextlib would make every fork larger)
            os.killpg(child, 9)
        except OSError:
            pass
        os.write(4, b"%d %d\n" % (status, usage.ru_maxrss))


if "CROSSCHECK_TRACE" in os.environ:
    __import__("crosscheck_trace")
if os.environ.pop("CROSSCHECK_CHOICES", ""):
    __import__("crosscheck_choices")
if os.environ.pop("CROSSCHECK_WARM", ""):
    serve(load())
else:
    execute(load(), new_main(), probe_depth())
