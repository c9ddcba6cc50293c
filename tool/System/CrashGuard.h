//===- CrashGuard.h - Carrying on when LLVM crashes on an input -*- C++ -*-===//
//
// LLVM's readers trust their input, and can crash on a damaged file with the
// heap already corrupt. So the tool does not unwind: it starts itself again,
// with that input marked as bad. No result is written before all is read.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_SYSTEM_CRASHGUARD_H
#define IRSUMMARY_TOOL_SYSTEM_CRASHGUARD_H

#include "Support/LLVM.h"
#include <ctime>
#include <optional>

namespace irsummary {

/// Call once, after InitLLVM, whose signal handlers serve when nothing is read.
void installCrashGuard(char **Argv);

/// Says that an input cannot be read twice, so that a crash ends the tool.
void forbidRestart();

/// Marks this thread as working on \p Input while it lives. A reader can also
/// loop for ever, so the thread gets CPU time in generous proportion to \p
/// Bytes.
class CrashGuard {
public:
  CrashGuard(const std::string &Input, size_t Bytes);
  CrashGuard(const CrashGuard &) = delete;
  CrashGuard &operator=(const CrashGuard &) = delete;
  ~CrashGuard();

  /// What happened when an earlier start of the tool worked on \p Input.
  static Error earlierCrash(StringRef Input);

private:
  std::string Key;
  const char *Outer;
  std::optional<timer_t> Watchdog;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_SYSTEM_CRASHGUARD_H
