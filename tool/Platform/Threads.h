//===- Threads.h - Threads, and progress on a terminal ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_THREADS_H
#define IRSUMMARY_TOOL_PLATFORM_THREADS_H

#include "Support/LLVM.h"
#include <atomic>
#include <future>

namespace irsummary {

/// Calls Work(I, Share) for each I below \p Count, on up to \p Jobs threads.
/// Share is how many threads each call may use in turn: unlike LLVM's
/// parallelFor this nests, so that one large input gets all the cores.
void runInParallel(size_t Count, unsigned Jobs,
                   function_ref<void(size_t, unsigned)> Work);

/// Prints what Print(Stream, I) prints for each I below \p Count, in order, but
/// makes the text on up to \p Jobs threads.
void printInParallel(raw_ostream &OS, size_t Count, unsigned Jobs,
                     function_ref<void(raw_ostream &, size_t)> Print);

/// While it lives and the work takes long, keeps a line on a terminal current.
class Progress {
public:
  /// Counts steps, each a \p Noun, of which there are \p Total; 0 if that is
  /// unknown.
  Progress(size_t Total, StringRef Noun);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void stepDone() { ++Done; }

private:
  std::atomic<size_t> Done = 0;
  std::promise<void> Finished;
  std::thread Ticker;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_THREADS_H
