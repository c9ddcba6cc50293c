/* Loops and calls that the optimiser has different things to say about. */

void report(float value);

static int weigh(int x) { return x > 0 ? 3 * x : -x; }

int score(const int *values, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += weigh(values[i]);
  return total;
}

void mean(const float *values, int count) {
  float total = 0;
  for (int i = 0; i < count; i++)
    total += values[i];
  report(total / count);
}
