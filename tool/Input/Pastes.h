//===- Pastes.h - A function pasted without its module ----------*- C++ -*-===//
//
// LLVM 18 and later can parse a function whose callees, globals, attributes and
// metadata are missing. A real paste also lacks its struct types and comdats,
// and holds debug records and traces of the web page; this file makes up for
// those.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_PASTES_H
#define IRSUMMARY_TOOL_INPUT_PASTES_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

/// Whether \p Text has the first lines of a module. Only text without them is
/// treated as a paste: a module that lacks something has been cut off.
bool hasModuleHeader(StringRef Text);

/// Fails for a module that has lost its end in a way that still parses.
Error checkNotCutOff(StringRef Text);

/// Says that \p Name was treated as a paste.
std::string pasteNote(StringRef Name);

/// Turns LLVM's leniency on or off. Returns false if this LLVM has none.
bool allowIncompleteIR(bool Allow);

/// A copy of the paste \p Text that LLVM's leniency will not misread. It would
/// drop alias scope declarations, and take a callee that is used in two ways
/// for a variable.
std::string protectPaste(StringRef Text);

/// \p Text with stand-ins for what it lacks, on the same lines. The result has
/// the same summary, but is no program to optimise.
std::string completePaste(StringRef Text);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_PASTES_H
