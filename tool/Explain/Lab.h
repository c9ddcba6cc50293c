//===- Lab.h - Runs the experiments of explain ------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_EXPLAIN_LAB_H
#define IRSUMMARY_TOOL_EXPLAIN_LAB_H

#include "Input/Contents.h"
#include "Platform/Progress.h"
#include "Platform/Threads.h"
#include "Toolchain/Compiler.h"
#include <array>

namespace irsummary {

/// Tables of two things hold the old side's and then the new side's.
enum Side { OldSide, NewSide };
template <typename T> using PerSide = std::array<T, 2>;

/// What one run of a compiler gave.
struct Trial {
  ModuleSummary Result;
  std::string Kept; ///< See Experiment::Keep.
  PassList Passes;
  std::string Failure; ///< Empty if it ran to the end.
  unsigned SkippedOptNone = 0;
};

/// Two compilers, and the job that each does. Thread-safe.
class Lab {
public:
  /// Adds the flags of each compiler to its job.
  Lab(PerSide<Compiler> Compilers, PerSide<Job> Jobs, unsigned Threads);

  /// The real compile, with reasons, which keeps the IR that it started from
  /// and lists its passes.
  Trial compile(Side S, bool WithGraphs);
  /// Runs the pipeline of \p S on \p IR. There is a result only if
  /// \p WithResult.
  Trial run(Side S, StringRef IR, Experiment Plan, bool WithResult = false);

  /// Calls \p Work with each side, at the same time.
  void forBoth(function_ref<void(Side)> Work) const;

  /// Call this before printing a result.
  void stopProgress() { Meter.reset(); }

  const PerSide<Compiler> Compilers;
  PerSide<Job> Jobs;
  const unsigned Threads;
  /// The side whose LLVM is older, and the other. See Cuts.h.
  const Side First, Second;

private:
  Trial finish(Side S, const Job &J);

  std::optional<Progress> Meter{std::in_place, 0, "compile"};
};

/// The functions of \p IR, which one of our compilers has just written, with
/// the listings of \p Symbols, or of all if there are none.
ModuleSummary readModule(StringRef IR, ArrayRef<std::string> Symbols = {});

} // namespace irsummary

#endif // IRSUMMARY_TOOL_EXPLAIN_LAB_H
