for _ in range(int(input())):
    n = int(input())
    a = list(map(int, input().split()))
    print(min(x for x in range(n + 1) if x not in a))
