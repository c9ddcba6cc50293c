//===- RecordWriter.h - Summaries, changes and steps as JSON Lines --------===//
//
// Each function writes whole lines. docs/records.md defines the format.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_RECORDWRITER_H
#define IRSUMMARY_REPORT_RECORDWRITER_H

#include "Model/Change.h"
#include "Model/Trace.h"

namespace irsummary {

/// What lies between a "module" record and its "end".
enum class RecordGroup { Functions, Changes, Steps };

inline constexpr llvm::StringLiteral RecordGroupNames[] = {"functions",
                                                           "changes", "steps"};

/// These write nothing for a module that was read from schema 1.
void writeModuleRecord(raw_ostream &OS, const Origin &From, RecordGroup Holds);
void writeEndRecord(raw_ostream &OS, const Origin &From, RecordGroup Holds);

/// What `ir-summary record` says of the build that filled a folder.
struct BuildRecord {
  enum StatusType { Running, Failed, Finished } Status = Running;
  std::string Root = {}; ///< Modules are named by their path from here.
};

inline constexpr llvm::StringLiteral BuildStatusNames[] = {"running", "failed",
                                                           "finished"};

void writeBuildRecord(raw_ostream &OS, const BuildRecord &Build);
/// See ModuleSummary::Linked.
void writeLinkedRecord(raw_ostream &OS, const Origin &From,
                       ArrayRef<std::string> Symbols);

struct FunctionRecordStyle {
  /// Leaves out the structure and the demangled name.
  bool Brief = false;
  /// The same pass has written this function before.
  bool Again = false;
};

void writeRecord(raw_ostream &OS, const Origin &From, const Summary &S,
                 FunctionRecordStyle Style = {});
void writeRecord(raw_ostream &OS, const Change &C);
void writeRecord(raw_ostream &OS, const Origin &From, const Step &S);
void writeRecord(raw_ostream &OS, const Origin &From, const RunningPass &P);
/// Also writes a record for each of its times.
void writeRecord(raw_ostream &OS, const Origin &From, const PipelineTotals &T);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RECORDWRITER_H
