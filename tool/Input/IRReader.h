//===- IRReader.h - Modules from text and bitcode ---------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_IRREADER_H
#define IRSUMMARY_TOOL_INPUT_IRREADER_H

#include "Analysis/Snapshot.h"
#include "Input/Containers.h"

namespace irsummary {

/// Summarises the modules of \p IR without verifying them. Bitcode is read one
/// function at a time, and on up to \p Jobs threads.
Expected<std::vector<ModuleSummary>>
summarizePiece(const Piece &IR, const Request &Wanted, unsigned Jobs);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_IRREADER_H
