def leastDepth(root):
    if root is None:
        return 0
    left, right = leastDepth(root.left), leastDepth(root.right)
    return 1 + (min(left, right) or left + right)
