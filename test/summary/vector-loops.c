// A vector loop does several iterations at a time, whoever made it so.
// RUN: clang --target=x86_64-linux-gnu -ffreestanding -O2 -mavx2 -c -emit-llvm %s -o %t.bc
// RUN: ir-summary %t.bc --format=json | FileCheck %s

#include <immintrin.h>

typedef struct {
  double X, Y;
} Point;
typedef struct {
  float X, Y;
} Pair;
typedef float Four __attribute__((vector_size(16), aligned(1)));
Pair move(Pair);

// Some versions unroll the vector loop, and give it a vector remainder.
// CHECK: "name":"fill",{{.*}}"vector_loops":1,"vector_bits":256,{{.*}}"scalar_loops":0
void fill(long *A, long N) {
  for (long I = 0; I < N; I++)
    A[I] = 7;
}

// Others vectorise the remainder of a loop over bytes.
// CHECK: "name":"bytes",{{.*}}"vector_loops":1,"vector_bits":256,{{.*}}"scalar_loops":0
void bytes(char *restrict A, char *restrict B, long N) {
  for (long I = 0; I < N; I++)
    A[I] += B[I];
}

// CHECK: "name":"narrow",{{.*}}"vector_loops":1,"vector_bits":64,
void narrow(int *restrict A, int *restrict B, long N) {
#pragma clang loop vectorize_width(2)
  for (long I = 0; I < N; I++)
    A[I] += B[I];
}

// CHECK: "name":"byHand",{{.*}}"vector_loops":1,"vector_bits":128,
void byHand(float *A, float *End) {
  for (; A < End; A += 4)
    *(Four *)A *= *(Four *)A;
}

// The two fields are updated together, but one point at a time.
// CHECK: "name":"fields",{{.*}}"vector_instructions":{{[1-9][0-9]*}},"vector_loops":0,"vector_bits":0,
void fields(Point *P, long N) {
#pragma clang loop vectorize(disable) interleave(disable)
  for (long I = 0; I < N; I++) {
    P[I].X += 1;
    P[I].Y += 2;
  }
}

// The calling convention passes this struct as a vector.
// CHECK: "name":"passed",{{.*}}"vector_instructions":{{[1-9][0-9]*}},"vector_loops":0,{{.*}}"scalar_loops":1
void passed(Pair *P, long N) {
  for (long I = 0; I < N; I++)
    P[I] = move(P[I]);
}

// Alignment does not make a list an array, nor a struct a SIMD type.
typedef struct __attribute__((aligned(16))) Node {
  double X, Y;
  struct Node *Next;
} Node;
// CHECK: "name":"list",{{.*}}"vector_instructions":{{[1-9][0-9]*}},"vector_loops":0,
void list(Node *N) {
  for (; N; N = N->Next) {
    N->X *= 2;
    N->Y *= 2;
  }
}

// CHECK: "name":"aligned",{{.*}}"vector_instructions":{{[1-9][0-9]*}},"vector_loops":0,
void aligned(Node *N, Node *End) {
  for (; N != End; N++) {
    N->X *= 2;
    N->Y *= 2;
    move((Pair){0, 0});
  }
}

// CHECK: "name":"masked",{{.*}}"vector_loops":1,"vector_bits":256,
void masked(float *A, __m256i Mask, long N) {
  for (long I = 0; I < N; I += 8)
    _mm256_maskstore_ps(A + I, Mask, _mm256_maskload_ps(A + I + 1, Mask));
}

typedef struct {
  int Size;
  __m128 Data[256];
} Buffer;
// CHECK: "name":"member",{{.*}}"vector_loops":1,
void member(Buffer *B) {
  for (int I = 0; I < B->Size; I++)
    B->Data[I] *= B->Data[I];
}
