/* A hot loop. Defining SCALED adds a division, which stops it vectorising. */

void blend(int *restrict out, const int *a, const int *b, int count,
           int scale) {
  for (int i = 0; i < count; i++) {
#ifdef SCALED
    out[i] = (a[i] + b[i]) / scale;
#else
    out[i] = (a[i] + b[i]) / 2;
#endif
  }
}
