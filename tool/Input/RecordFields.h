//===- RecordFields.h - The keys of the larger kinds of record --*- C++ -*-===//
//
// docs/records.md defines them, and Report/RecordWriter.cpp writes them.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_RECORDFIELDS_H
#define IRSUMMARY_TOOL_INPUT_RECORDFIELDS_H

#include "Input/Field.h"
#include "Input/RecordReader.h"

namespace irsummary {

/// Reads into \p S, which has its name and its schema already.
void readFunction(Members &R, Detail Level, Summary &S);
ChangeRecord readChange(Members &R, unsigned Schema);
Step readStep(Members &R, unsigned Schema);
PipelineTotals readTotals(Members &R, unsigned Schema);

/// Sorted; empty if \p F is not there.
std::vector<std::string> readNames(Field F);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_RECORDFIELDS_H
