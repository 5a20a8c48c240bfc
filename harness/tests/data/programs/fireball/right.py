import sys

input = sys.stdin.readline
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def main():
    n, m, k = map(int, input().split())
    balls = [tuple(map(int, input().split())) for _ in range(m)]
    for _ in range(k):
        cells = {}
        for r, c, mass, s, d in balls:
            r = (r + DR[d] * s) % n
            c = (c + DC[d] * s) % n
            cells.setdefault(r * n + c, []).append((r, c, mass, s, d))
        balls = []
        for group in cells.values():
            if len(group) == 1:
                balls.append(group[0])
                continue
            r, c = group[0][:2]
            mass = sum(ball[2] for ball in group) // 5
            s = sum(ball[3] for ball in group) // len(group)
            alike = len({ball[4] % 2 for ball in group}) == 1
            if mass > 0:
                for d in (0, 2, 4, 6) if alike else (1, 3, 5, 7):
                    balls.append((r, c, mass, s, d))
    print(sum(ball[2] for ball in balls))


main()
