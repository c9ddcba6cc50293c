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

/// Takes a message, which must not be empty.
using Sender = function_ref<void(StringRef Message)>;

struct IsolatedWork {
  /// For each task, the CPU seconds after which it counts as hung.
  ArrayRef<unsigned> Seconds;
  /// Called in a worker, with a task's number and how many threads it may use.
  /// Only the messages that it gives to Send get back to the caller.
  function_ref<void(size_t Task, unsigned Threads, Sender Send)> Run;
  /// Called in this process with each message. A task may be run twice.
  function_ref<void(size_t Task, StringRef Message)> Receive;
  /// Called in this process once for each task, with why it failed if it did.
  function_ref<void(size_t Task, Error Failure)> Finish;
};

/// Does \p Work on up to \p Jobs cores. Other threads must hold no lock.
void runIsolated(const IsolatedWork &Work, unsigned Jobs);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_ISOLATION_H
