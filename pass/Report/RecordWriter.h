//===- RecordWriter.h - Summaries, changes and steps as JSON Lines --------===//
//
// Each function writes one whole line. docs/records.md defines the format.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_RECORDWRITER_H
#define IRSUMMARY_REPORT_RECORDWRITER_H

#include "Compare/Check.h"
#include "Compare/Groups.h"
#include "Model/Step.h"

namespace irsummary {

inline constexpr int SchemaVersion = 1;

inline constexpr llvm::StringLiteral LinkageNames[] = {
    "external", "local", "mergeable", "available_externally"};

struct FunctionRecordStyle {
  /// Leaves out the structure and the demangled name.
  bool Brief = false;
  /// The same probe has written this function before.
  bool Again = false;
};

void writeRecord(raw_ostream &OS, const Origin &From, const Summary &S,
                 FunctionRecordStyle Style = {});
void writeRecord(raw_ostream &OS, const Change &C);
void writeRecord(raw_ostream &OS, const Origin &From, const Step &S);
void writeRecord(raw_ostream &OS, const Origin &From, const PipelineTotals &T);
void writeRecord(raw_ostream &OS, const Group &G, StringRef By);
void writeRecord(raw_ostream &OS, const Failure &F);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RECORDWRITER_H
