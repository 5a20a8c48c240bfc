def arrange(a):
    a.sort()
