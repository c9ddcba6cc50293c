#include "bits.h"

void emit(unsigned);
_Noreturn void abort(void);

#define TEN(X) X X X X X X X X X X
void refill(unsigned *P) { TEN(TEN(emit(*P);)) }

void scale(int *restrict To, const int *restrict From, long N) {
#ifndef SCALAR
#pragma clang loop vectorize_width(8)
#endif
  for (long I = 0; I < N; I++) {
    To[I] = From[I] * 3;
#ifdef SCALAR
    emit(I);
#endif
  }
}

float sum(const float *X, long N) {
  float Total = 0;
  for (long I = 0; I < N; I++)
    Total += X[I];
  return Total;
}

void decode(unsigned *P, int N, void (*Done)(void)) {
  Done();
#pragma clang loop unroll_count(2)
  for (int I = 0; I < N; I++) {
    if (P[I] == 77)
      abort();
    refill(P);
    emit(readBits(P, I, N));
  }
  emit(readBits(P, N, 5));
}
