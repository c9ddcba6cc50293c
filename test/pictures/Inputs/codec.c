void note(int);

void scale(int *restrict to, const int *restrict from, int n) {
  for (int i = 0; i < n; ++i) {
    to[i] = from[i] * 3;
#ifdef NEW
    note(i);
#endif
  }
}

void copy(int *restrict to, const int *restrict from, int n) {
  for (int i = 0; i < n; ++i) {
    to[i] = from[i] + 1;
#ifdef NEW
    note(n);
#endif
  }
}

int same(int x) { return x + 1; }
