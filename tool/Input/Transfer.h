//===- Transfer.h - Summaries as bytes, from a worker to its parent -------===//
//
// Both ends are the same program at the same addresses, so plain structs are
// copied as they are. Records would do too, but cost a tenth of the time that
// reading the IR takes.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_TRANSFER_H
#define IRSUMMARY_TOOL_INPUT_TRANSFER_H

#include "Input/IRReader.h"

namespace irsummary {

std::string toBytes(PieceSummary &Value);
PieceSummary fromBytes(StringRef Bytes);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_TRANSFER_H
