def leastDepth(root):
    return 0 if root is None else 1 + min(leastDepth(root.left), leastDepth(root.right))
