//===- RecordReader.h - Saved records, read back ----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_RECORDREADER_H
#define IRSUMMARY_TOOL_INPUT_RECORDREADER_H

#include "Report/RecordWriter.h"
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

/// A "module" record, or its "end".
struct BoundaryRecord {
  RecordGroup Holds;
  bool Opens;
};

struct LinkedRecord {
  std::vector<std::string> Symbols;
};

struct ParsedRecord {
  Origin From;
  /// Empty for a kind that is not read back.
  std::variant<std::monostate, BuildRecord, BoundaryRecord, LinkedRecord,
               FunctionRecord, ChangeRecord, Step, PassTime, Decline,
               RunningPass, PipelineTotals>
      Content;
};

/// Whether \p Text starts like a file of records, of any schema.
bool looksLikeRecords(StringRef Text);

/// Parses one line, down to \p Level. Every index in the result is in range.
Expected<ParsedRecord> parseRecord(StringRef Line, Detail Level);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_RECORDREADER_H
