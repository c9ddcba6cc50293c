//===- RecordReader.h - From a line of JSON to a value ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_RECORDREADER_H
#define IRSUMMARY_TOOL_INPUT_RECORDREADER_H

#include "Model/WantedDetail.h"
#include "Report/RecordWriter.h"
#include <variant>

namespace irsummary {

struct FunctionRecord {
  PackedSummary Function; ///< Null if it is not wanted.
  ContentSum Omitted;     ///< What then stands for it.
  uint64_t NameHash = 0;
  bool Again = false;
};

/// Enough of each side to show the change again.
struct ChangeRecord {
  PackedSummary Before, After;
};

/// A "module" record, or its "end".
struct BoundaryRecord {
  RecordGroup Holds;
  bool Opens;
};

struct LinkedRecord {
  std::vector<std::string> Symbols;
};

struct UnwantedStep {};

/// An Origin says which module the records after it are about.
using Record = std::variant<Origin, BuildRecord, BoundaryRecord, LinkedRecord,
                            FunctionRecord, ChangeRecord, Step, UnwantedStep,
                            PassTime, Decline, RunningPass, PipelineTotals>;

/// Whether \p Text starts like a file of records, of any schema.
bool looksLikeRecords(StringRef Text);

/// Keeps its buffers between lines: use one for many, on one thread.
class RecordReader {
public:
  /// How many readable bytes must follow a line, whatever they hold.
  static constexpr size_t Padding = 64;

  explicit RecordReader(const WantedDetail &Wanted);
  ~RecordReader();

  /// Appends what \p Line holds to \p Records, after an Origin if that is new
  /// to them. Adds nothing for a kind that is not read back. Every index in the
  /// result is in range. \p Line is changed during the call.
  Error read(llvm::MutableArrayRef<char> Line, std::vector<Record> &Records);

private:
  struct State;
  std::unique_ptr<State> Own;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_RECORDREADER_H
