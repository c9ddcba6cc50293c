//===- Transfer.h - Summaries as bytes, from a worker to its parent -------===//

#ifndef IRSUMMARY_TOOL_INPUT_TRANSFER_H
#define IRSUMMARY_TOOL_INPUT_TRANSFER_H

#include "Input/IRReader.h"

namespace irsummary {

/// Sends \p Value as many short messages, so that no large buffer is needed.
void sendSummary(PieceSummary Value, function_ref<void(StringRef)> Send);

/// Adds one of those messages to \p Value. The first starts it afresh.
void receiveSummary(PieceSummary &Value, StringRef Message);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_TRANSFER_H
