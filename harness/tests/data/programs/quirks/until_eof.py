# Reads to the end of input. A trailing blank line would be taken for the values.
import sys

lines = sys.stdin.readlines()
print(sum(int(word) for word in lines[-1].split(" ")))
