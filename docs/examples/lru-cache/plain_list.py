class LRUCache:
    def __init__(self, capacity):
        self.capacity, self.entries = capacity, []

    def get(self, key):
        value = dict(self.entries).get(key, -1)
        if value >= 0:
            self.put(key, value)
        return value

    def put(self, key, value):
        others = [entry for entry in self.entries if entry[0] != key]
        self.entries = [*others, (key, value)][-self.capacity :]
