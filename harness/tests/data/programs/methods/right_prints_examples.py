class Solution:
    def luckyNumbers(self, matrix):
        lows = [min(row) for row in matrix]
        highs = [max(column) for column in zip(*matrix)]
        return [low for low in lows for high in highs if low == high]


print(Solution().luckyNumbers([[3, 7, 8], [9, 11, 13], [15, 16, 17]]))

if __name__ == "__main__":
    print("Example 2:", Solution().luckyNumbers([[7, 8], [1, 2]]))
