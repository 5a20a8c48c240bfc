# os._exit skips finally clauses and exit handlers, so nothing prints after the answer.
import atexit
import os

atexit.register(print, "handler")
input()
try:
    print(sum(map(int, input().split())), flush=True)
    os._exit(0)
finally:
    print("finally")
