int scale(int *values, int count, int factor) {
  for (int i = 0; i < count; i++)
    values[i] *= factor;
  return count;
}
