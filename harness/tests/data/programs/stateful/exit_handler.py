# Prints from an atexit handler, which needs the globals to be alive, then closes stdout.
import atexit
import sys


@atexit.register
def print_and_close():
    print(total)
    sys.stdout.close()


input()
total = sum(map(int, input().split()))
