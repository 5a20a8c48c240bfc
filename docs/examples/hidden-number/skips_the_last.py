low, high = 1, int(input())
while True:
    middle = (low + high) // 2
    print("?", middle, flush=True)
    reply = input()
    if reply == "=":
        break
    low, high = (low, middle) if reply == "<" else (middle, high)
