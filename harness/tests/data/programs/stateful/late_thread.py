# Works in a thread with a large stack, which prints after the main module has finished.
import threading
import time


def main():
    time.sleep(0.005)
    input()
    print(sum(map(int, input().split())))


threading.stack_size(16 * 1024 * 1024)
threading.Thread(target=main).start()
