//===- Isolation.h - Work that may crash, done in child processes ---------===//
//
// LLVM's readers trust their input. On a damaged file they can crash, corrupt
// the heap or loop for ever. So they run in forked workers, which take tasks
// until none is left. A worker that dies loses one task, and is replaced.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_PLATFORM_ISOLATION_H
#define IRSUMMARY_TOOL_PLATFORM_ISOLATION_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

struct IsolatedWork {
  /// For each task, the CPU seconds after which it counts as hung.
  ArrayRef<unsigned> Seconds;
  /// Called in a worker, with a task's number and how many threads it may use.
  /// Only the bytes that it returns get back to the caller.
  function_ref<std::string(size_t Task, unsigned Threads)> Run;
  /// Called in this process for each task, in any order, with those bytes or
  /// with why there are none.
  function_ref<void(size_t Task, Expected<StringRef> Bytes)> Finish;
};

/// Does \p Work on up to \p Jobs cores. Other threads must hold no lock.
void runIsolated(const IsolatedWork &Work, unsigned Jobs);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_ISOLATION_H
