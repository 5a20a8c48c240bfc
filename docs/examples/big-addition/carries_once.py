a, b = input().split()
width = max(len(a), len(b)) + 1
sums = [int(x) + int(y) for x, y in zip(a.zfill(width), b.zfill(width))]
digits = [(here + (right > 9)) % 10 for here, right in zip(sums, [*sums[1:], 0])]
print("".join(map(str, digits)).lstrip("0") or 0)
