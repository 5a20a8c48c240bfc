# Reads through the binary buffer, replaces sys.stdout, and leaves the flush to the interpreter.
import io
import sys

sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
input = sys.stdin.buffer.readline
input()
print(sum(map(int, input().split())))
