const luckyNumbers = (matrix) =>
  matrix.flatMap((row) =>
    row.filter((x, j) => row.every((y) => y >= x) && matrix.every((other) => other[j] <= x)),
  );
