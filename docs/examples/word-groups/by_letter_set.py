def groupWords(words):
    groups = {}
    for word in words:
        groups.setdefault((frozenset(word), len(word)), []).append(word)
    return list(groups.values())
