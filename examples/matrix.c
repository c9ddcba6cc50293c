/* A loop nest whose inner loop the optimiser vectorises. */

void scale_rows(float *restrict matrix, const float *restrict factors,
                int rows) {
  for (int row = 0; row < rows; row++) {
    if (factors[row] == 1)
      continue;
    for (int column = 0; column < 1024; column++)
      matrix[row * 1024 + column] *= factors[row];
  }
}
