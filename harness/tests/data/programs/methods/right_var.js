/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
var luckyNumbers = function (matrix) {
  var ans = [];
  for (var row of matrix) {
    var low = Math.min(...row);
    for (var j = 0; j < row.length; j++) {
      if (row[j] === low && matrix.every((other) => other[j] <= low)) ans.push(low);
    }
  }
  return ans;
};
