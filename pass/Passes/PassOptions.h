//===- PassOptions.h - What a pass is asked to report -----------*- C++ -*-===//

#ifndef IRSUMMARY_PASSES_PASSOPTIONS_H
#define IRSUMMARY_PASSES_PASSOPTIONS_H

#include "Report/Ranking.h"

namespace irsummary {

enum class ReportKind { Summary, Diff, Trace };

/// The parameters of a pass, or the options in IR_SUMMARY.
struct PassOptions {
  bool JSON = false;
  std::string Output;
  std::vector<std::string> Functions;
  std::string Label;
  bool Brief = false;
  Ranking Rank;
  bool LiftOptNone = false;
  bool ShowIR = false;
  bool Source = false;
  std::string AfterPass; ///< Keeps only the steps of this pass.
  /// Whether a summary also writes the module, as bitcode beside its file.
  bool KeepIR = false;

  /// Adds the options that any of \p Kinds takes.
  void addOptions(OptionTable &Table, ArrayRef<ReportKind> Kinds) {
    bool Summarizes = llvm::is_contained(Kinds, ReportKind::Summary);
    Table.addChoice("format", "FORMAT", "", JSON,
                    {{"text", false}, {"json", true}});
    Table.add("output", "FILE", "", Output);
    Table.add("function", "NAME", "", Functions);
    Table.add("label", "LABEL", "", Label);
    if (Summarizes)
      Table.addFlag("brief", "", Brief);
    Table.addFlag("source", "", Source);
    bool Traces = llvm::is_contained(Kinds, ReportKind::Trace);
    Rank.addOptions(Table, Traces);
    if (!Summarizes || Kinds.size() > 1) {
      Table.addFlag("lift-optnone", "", LiftOptNone);
      Table.addFlag("ir", "", ShowIR);
    }
    if (Traces)
      Table.add("after", "PASS", "", AfterPass);
  }

  /// Fails if the options contradict one another.
  Error check() const {
    if (Brief && Source)
      return makeError("brief leaves out what source adds; give one of them");
    if (Rank.ByTime && !JSON && (ShowIR || !AfterPass.empty()))
      return makeError("sort=time ranks all passes; leave out ir and after");
    return Error::success();
  }
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PASSOPTIONS_H
