class Solution:
    def luckyNumbers(self, matrix: List[List[int]]) -> List[int]:
        col_max = defaultdict(lambda: -inf)
        for row in matrix:
            for j, value in enumerate(row):
                col_max[j] = max(col_max[j], value)
        return [low for low in map(min, matrix) for high in col_max.values() if low == high]
