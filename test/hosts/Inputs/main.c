int scale(int *values, int count, int factor);

static int square(int x) { return x * x; }

int start(int *values, int count) { return square(scale(values, count, 3)); }
