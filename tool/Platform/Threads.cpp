//===- Threads.cpp - Threads, and progress on a terminal ------------------===//

#include "Platform/Threads.h"
#include "Platform/Heap.h"
#include "Support/Text.h"
#include "llvm/Support/MathExtras.h"
#include <atomic>
#include <system_error>

using namespace llvm;

namespace irsummary {

// This file alone is compiled with exceptions.
std::thread tryStartThread(unique_function<void()> Body) {
  try {
    return std::thread(std::move(Body));
  } catch (const std::system_error &) {
    return {};
  }
}

void runInParallel(size_t Count, unsigned Jobs,
                   function_ref<void(size_t, unsigned)> Work) {
  unsigned Threads = std::clamp<size_t>(Count, 1, Jobs);
  std::atomic<size_t> Next = 0;
  auto Drain = [&] {
    for (size_t I; (I = Next++) < Count;)
      Work(I, Jobs / Threads);
  };
  std::vector<std::thread> Helpers(Threads - 1);
  for (std::thread &Helper : Helpers)
    Helper = tryStartThread([&] {
      preferHugePages();
      Drain();
    });
  Drain();
  for (std::thread &Helper : Helpers)
    if (Helper.joinable())
      Helper.join();
}

void printInParallel(raw_ostream &OS, size_t Count, unsigned Jobs,
                     function_ref<void(raw_ostream &, size_t)> Print) {
  constexpr size_t PerTask = 32;
  InOrder<std::string> Texts;
  runInParallel(divideCeil(Count, PerTask), Jobs, [&](size_t Task, unsigned) {
    std::string Text = printed([&](raw_ostream &To) {
      for (size_t I = Task * PerTask;
           I != std::min(Count, (Task + 1) * PerTask); ++I)
        Print(To, I);
    });
    Texts.hand(Task, std::move(Text),
               [&](const std::string &Next) { OS << Next; });
  });
}

} // namespace irsummary
