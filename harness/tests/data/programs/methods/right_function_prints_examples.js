function luckyNumbers(matrix) {
  const highs = matrix[0].map((_, j) => Math.max(...matrix.map((row) => row[j])));
  const ans = [];
  for (const row of matrix) {
    const low = Math.min(...row);
    ans.push(...highs.filter((high) => high === low));
  }
  return ans;
}

console.log(luckyNumbers([[3, 7, 8], [9, 11, 13], [15, 16, 17]])); // [15]
console.log(luckyNumbers([[7, 8], [1, 2]])); // [7]
