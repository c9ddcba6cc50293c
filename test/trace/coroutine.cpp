// Splitting adds functions from within a CGSCC pass.
// RUN: clang++ -std=c++20 -O3 -Xclang -disable-llvm-passes -c -emit-llvm %s -o %t.bc
// RUN: %life %t.bc 'default<O3>' > %t.life
// RUN: grep -E '^(coro-split|CoroSplitPass) +0 -> .* created' %t.life | count 3

// The least that the compiler asks of <coroutine>.
namespace std {
template <class Result, class...>
struct coroutine_traits : Result {};
template <class Promise = void>
struct coroutine_handle {
  static coroutine_handle from_address(void *) noexcept { return {}; }
};
} // namespace std

struct Pause {
  bool await_ready() noexcept { return false; }
  template <class Handle>
  void await_suspend(Handle) noexcept {}
  void await_resume() noexcept {}
};

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    Pause initial_suspend() { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

void tick(int);

// It becomes a resume, a destroy and a cleanup function.
__attribute__((noinline)) Task count(int n) {
  for (int i = 0; i < n; i++) {
    tick(i);
    co_await Pause{};
  }
}

__attribute__((noinline)) static void report(const int *n) { tick(*n); }

// Argument promotion changes this caller after splitting has only passed by.
void start(int n) {
  count(n);
  report(&n);
}
