int sum(const int *values, int n);

__attribute__((noinline)) static int helper(int x) { return x * x; }

int main(int argc, char **argv) {
  int values[] = {argc, helper(argc)};
  return sum(values, 2) != 4;
}
