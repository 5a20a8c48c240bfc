"""The warm runner for Python: forks the interpreter for each request. See run/warm.hpp."""

import atexit
import gc
import os
import sys
from types import CodeType, ModuleType

# Importing these has no effect that a program can see, so it is done once, before the forks.
PRELOADED = (
    "array bisect collections copy dataclasses decimal fractions functools heapq io itertools "
    "json math operator queue random re statistics string threading typing"
)


def load() -> CodeType:
    with open(sys.argv[0], "rb") as file:
        source = file.read()
    sys.path[0] = os.path.dirname(sys.argv[0])
    own_folders = (sys.path[0], os.environ.get("PYTHONPATH", ""))
    code: CodeType = compile(source, sys.argv[0], "exec")
    named = {*code.co_names}.union(*(item for item in code.co_consts if isinstance(item, tuple)))
    for name in PRELOADED.split():
        shadowed = any(os.path.exists(os.path.join(folder, name + ".py")) for folder in own_folders)
        if name in named and not shadowed:
            __import__(name)
    return code


def run(code: CodeType) -> None:
    """Runs the program, then the parts of the interpreter's exit that it can observe."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = sys.argv[0]
    status = 1
    try:
        try:
            exec(code, vars(main))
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


def serve() -> None:
    del sys.argv[0], os.environ["CROSSCHECK_WARM"]
    code = load()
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


serve()
