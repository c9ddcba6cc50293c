//===- Threads.h - Threads, and progress on a terminal ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_THREADS_H
#define IRSUMMARY_TOOL_PLATFORM_THREADS_H

#include "Support/LLVM.h"
#include "llvm/ADT/FunctionExtras.h"
#include <map>
#include <mutex>
#include <thread>

namespace irsummary {

/// A thread that runs \p Body. Under a ulimit there may be none to have, and
/// the result is then not joinable.
std::thread tryStartThread(llvm::unique_function<void()> Body);

/// Calls Work(I, Share) for each I below \p Count, on up to \p Jobs threads.
/// Share is how many threads each call may use in turn: unlike LLVM's
/// parallelFor this nests, so that one large input gets all the cores.
void runInParallel(size_t Count, unsigned Jobs,
                   function_ref<void(size_t, unsigned)> Work);

/// Puts in order the numbered results that threads finish in any order.
template <typename T> class InOrder {
public:
  /// Calls \p Take with each result whose turn has now come, on one thread at a
  /// time.
  void hand(size_t Number, T Result, function_ref<void(T &)> Take) {
    std::lock_guard<std::mutex> Guard(Lock);
    Waiting.emplace(Number, std::move(Result));
    for (; Waiting.count(Next); Waiting.erase(Next++))
      Take(Waiting[Next]);
  }

private:
  std::mutex Lock;
  std::map<size_t, T> Waiting;
  size_t Next = 0;
};

/// Prints what Print(Stream, I) prints for each I below \p Count, in order, but
/// makes the text on up to \p Jobs threads.
void printInParallel(raw_ostream &OS, size_t Count, unsigned Jobs,
                     function_ref<void(raw_ostream &, size_t)> Print);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_THREADS_H
