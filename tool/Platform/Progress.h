//===- Progress.h - A line that says how far the work is --------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_PROGRESS_H
#define IRSUMMARY_TOOL_PLATFORM_PROGRESS_H

#include "Support/LLVM.h"
#include <atomic>
#include <future>
#include <thread>

namespace irsummary {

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

#endif // IRSUMMARY_TOOL_PLATFORM_PROGRESS_H
