//===- RecordReader.h - Saved records, read back ----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_RECORDREADER_H
#define IRSUMMARY_TOOL_INPUT_RECORDREADER_H

#include "Model/Change.h"
#include "Model/Step.h"
#include <variant>

namespace irsummary {

struct FunctionRecord {
  Summary Function;
  bool Again = false;
};

/// Enough of each side to show the change again.
struct ChangeRecord {
  std::optional<Summary> Before, After;
};

struct ParsedRecord {
  Origin From;
  std::variant<FunctionRecord, ChangeRecord, Step, PipelineTotals> Content;
};

/// Whether \p Text starts like a file of records, of any schema.
bool looksLikeRecords(StringRef Text);

/// Parses one line, down to \p Level. Every index in the result is in range.
Expected<ParsedRecord> parseRecord(StringRef Line, Detail Level);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_RECORDREADER_H
