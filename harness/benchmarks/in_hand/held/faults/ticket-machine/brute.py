held = []
for _ in range(int(input())):
    op, *rest = input().split()
    if op == "add":
        held.append(int(rest[0]))
    elif op == "del":
        held.remove(int(rest[0]))
    else:
        print(min(held, default=-1))
