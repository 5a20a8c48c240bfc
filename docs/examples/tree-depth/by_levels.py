def leastDepth(root):
    level, depth = [root] if root else [], 1 if root else 0
    while level and all(node.left or node.right for node in level):
        level = [child for node in level for child in (node.left, node.right) if child]
        depth += 1
    return depth
