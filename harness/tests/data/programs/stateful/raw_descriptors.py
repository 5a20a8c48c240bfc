# Goes round sys.stdin and sys.stdout to descriptors 0 and 1, and closes both.
with open(0, "rb") as source:
    _, *values = map(int, source.read().split())
with open(1, "w") as sink:
    print(sum(values), file=sink)
