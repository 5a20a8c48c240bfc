"""Reports a syntax error as a compiler would, without running the program."""

import sys
import traceback

try:
    with open(sys.argv[1], "rb") as source:
        compile(source.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError):
    traceback.print_exc(limit=0)
    sys.exit(1)
