# Reports the lucky value once, however many cells hold it.
class Solution:
    def luckyNumbers(self, matrix: List[List[int]]) -> List[int]:
        return list({min(row) for row in matrix} & {max(column) for column in zip(*matrix)})
