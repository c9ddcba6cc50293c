//===- Reporter.h - One summary, diff or trace of a pipeline ----*- C++ -*-===//
//
// A reporter looks at the IR before and after some passes, and prints what it
// found. Each of our passes has one, and so has each mode in IR_SUMMARY. For
// every module, its owner calls
//
//   enter()   once
//   begin()   and end(), around the passes: once, or once for each function
//   finish()  once
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_REPORTER_H
#define IRSUMMARY_PASSES_REPORTER_H

#include "Analysis/Source/SourceMapper.h"
#include "Passes/Outputs.h"
#include "Passes/RemarkTap.h"
#include "Report/SourceGaps.h"
#include "Support/FunctionFilter.h"

namespace llvm {
class Function;
class PassInstrumentationCallbacks;
} // namespace llvm

namespace irsummary {

/// Who asked for a report, which decides how it behaves beside others.
enum class Requester {
  /// The user named one of our passes.
  Pipeline,
  /// IR_SUMMARY. The host may be one of many in a build that share an output.
  Environment,
  /// The tool, which gives its own notes.
  Tool,
};

struct ReporterSpec {
  ReportKind Kind;
  Requester AskedBy;
  PassOptions Opts = {};
  std::string Pipeline = {}; ///< The passes that it wraps, for its title.
  /// For a summary: the functions that Opts does not pick get brief records.
  bool KeepRejected = false;
  std::string Root = {}; ///< Source files are named by their path from here.
};

class Reporter {
public:
  virtual ~Reporter() = default;

  /// Adds any instrumentation callbacks that it needs, unless that is done.
  /// Must not be called from within one.
  virtual void instrument(llvm::PassInstrumentationCallbacks &) {}

  /// Opens \p Tap if it wants the optimiser's reasons.
  void enter(const llvm::Module &M, Origin Where, RemarkTap &Tap);
  /// The passes run on \p M, or on \p Only within it.
  void begin(llvm::Module &M, llvm::Function *Only);
  void end(llvm::Module &M, llvm::Function *Only);
  /// Reports on the module, unless that is done. Needs no IR.
  void finish();

  bool hasEntered() const { return Entered; }

protected:
  Reporter(Outputs &Files, ReporterSpec Spec)
      : Files(Files), Spec(std::move(Spec)) {}

  /// Forgets all that it knew of the last module.
  virtual void reset() {}
  virtual void before(const llvm::Module &, const llvm::Function *) {}
  virtual void after(const llvm::Module &M, const llvm::Function *Only) = 0;
  virtual void report() = 0;

  /// Null once anything has failed.
  Destination *destination();
  void write(StringRef Text);
  void write(ArrayRef<Table> Tables);
  /// Writes the record that opens the module, unless that is done. Its end is
  /// written by finish().
  void openRecords();
  std::string title() const;

  Outputs &Files;
  const ReporterSpec Spec;
  const PassOptions &Opts = Spec.Opts;
  FunctionFilter Filter;
  Origin From;
  SourceContext Context;
  SourceGaps Gaps;

private:
  void giveNotes() const;

  Destination *Out = nullptr;
  bool Entered = false, SawBody = false, OpenedRecords = false;
  unsigned SkippedOptNone = 0;
};

/// \p Files must outlive the reporter.
std::unique_ptr<Reporter> createReporter(Outputs &Files, ReporterSpec Spec);
std::unique_ptr<Reporter> createSummaryReporter(Outputs &, ReporterSpec);
std::unique_ptr<Reporter> createDiffReporter(Outputs &, ReporterSpec);
std::unique_ptr<Reporter> createTraceReporter(Outputs &, ReporterSpec);

/// \p Patterns, made ready to pick among the functions of \p M.
FunctionFilter filterFor(const llvm::Module &M, ArrayRef<std::string> Patterns);

/// Passes skip optnone functions. With \p Lift, drops that attribute, and the
/// noinline beside it, from \p M or \p Only. Returns how many of the functions
/// that \p Filter matches will still be skipped.
unsigned handleOptNone(llvm::Module &M, llvm::Function *Only, bool Lift,
                       const FunctionFilter &Filter);

} // namespace irsummary

#endif // IRSUMMARY_PASSES_REPORTER_H
