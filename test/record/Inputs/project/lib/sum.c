__attribute__((noinline)) static int helper(int x) { return x + x; }

__attribute__((noinline)) int sum(const int *values, int n) {
  int total = 0;
  for (int i = 0; i < n; ++i)
    total += values[i];
  return helper(total);
}
