#include <algorithm>
#include <vector>

namespace ns {
template <typename T>
T twice(T X) { return X * X + X; }
} // namespace ns

long total(std::vector<int> &Words, int Extra) {
  Words.push_back(ns::twice(Extra));
  std::sort(Words.begin(), Words.end());
  long Sum = 0;
  for (int Word : Words)
    Sum += Word;
  return Sum;
}

double area(double Side) { return ns::twice(Side); }
