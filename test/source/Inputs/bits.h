static inline unsigned low(unsigned X, int N) { return X & ((1u << N) - 1); }

static inline unsigned readBits(const unsigned *P, int At, int N) {
  return low(P[At / 32] >> At % 32, N);
}
