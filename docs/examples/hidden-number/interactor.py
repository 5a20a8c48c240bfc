"""In testlib's convention: the first argument is the secret, and status 1 is a wrong answer."""

import sys

with open(sys.argv[1]) as secret:
    n, x = map(int, secret.read().split())
print(n, flush=True)
for _ in range(10):
    words = sys.stdin.readline().split()
    if len(words) != 2 or words[0] != "?" or not words[1].isdigit():
        sys.exit("expected a guess")
    guess = int(words[1])
    print("<" if x < guess else ">" if x > guess else "=", flush=True)
    if guess == x:
        sys.exit(0)
sys.exit("10 guesses were not enough")
