# Keeps its state in the builtins and in an imported module, which outlive a fresh set of globals.
import builtins
import math

input()
builtins.values = getattr(builtins, "values", []) + input().split()
for word in builtins.values:
    math.total = getattr(math, "total", 0) + int(word)
print(math.total)
