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
    Rank.addOptions(Table);
    if (!Summarizes || Kinds.size() > 1)
      Table.addFlag("lift-optnone", "", LiftOptNone);
  }
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_PASSOPTIONS_H
