// No header is included: an old clang cannot parse every standard library.
namespace ns {
template <typename T>
T twice(T X) { return X * X + X; }

template <typename T>
struct List {
  T *First, *Last, *Limit;

  ~List();
  __attribute__((noinline)) void grow() { Limit = First + 2 * size(); }
  long size() const { return Last - First; }
  void add(T X) {
    if (Last == Limit)
      grow();
    *Last++ = X;
  }
  template <typename Fn>
  void forEach(Fn Visit) const {
    for (T *Item = First; Item != Last; ++Item)
      Visit(*Item);
  }
};
} // namespace ns

void report(long);

long total(ns::List<int> &Words, int Extra) {
  ns::List<int> Copy = Words;
  Words.add(ns::twice(Extra));
  long Sum = 0;
  Words.forEach([&](int Word) { Sum += Word; });
  Copy.forEach([](int Word) { report(Word); });
  return Sum;
}

double area(double Side) { return ns::twice(Side); }
