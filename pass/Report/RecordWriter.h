//===- RecordWriter.h - Summaries, changes and steps as JSON Lines --------===//
//
// Each function writes one whole line. docs/records.md defines the format.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_RECORDWRITER_H
#define IRSUMMARY_REPORT_RECORDWRITER_H

#include "Model/Change.h"
#include "Model/Step.h"

namespace irsummary {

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
void writeRecord(raw_ostream &OS, const Origin &From, const PipelineTotals &T);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RECORDWRITER_H
