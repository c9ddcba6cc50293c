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

/// While it lives and the work takes long, keeps a line on a terminal current.
class Progress {
public:
  explicit Progress(size_t Files);
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();

  void fileDone() { ++Done; }

private:
  std::atomic<size_t> Done = 0;
  std::promise<void> Finished;
  std::thread Ticker;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_THREADS_H
