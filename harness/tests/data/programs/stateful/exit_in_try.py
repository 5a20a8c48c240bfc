# exit() passes the except clause and runs the finally clause, which prints the answer.
input()
total = sum(map(int, input().split()))
try:
    exit(0)
except Exception:
    print("caught")
finally:
    print(total)
print("returned")
