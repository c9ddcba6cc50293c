//===- Fragments.h - A function pasted without its module -------*- C++ -*-===//
//
// LLVM 18 and later can parse a function whose callees, globals, attributes and
// metadata are missing. A real paste also lacks its struct types and comdats,
// and holds debug records and traces of the web page; those are seen to here.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_FRAGMENTS_H
#define IRSUMMARY_TOOL_INPUT_FRAGMENTS_H

#include "Support/LLVM.h"
#include <optional>

namespace irsummary {

/// Turns on LLVM's leniency. Returns false if this LLVM has none.
bool allowIncompleteIR();

/// If \p Text is a paste that LLVM's leniency would misread, a copy that it
/// will not. It drops alias scope declarations, and takes a callee that is used
/// in two ways for a variable.
std::optional<std::string> protectFragment(StringRef Text);

/// \p Text with stand-ins for what it lacks, on the same lines. The result has
/// the same summary, but is no program to optimise.
std::string completeFragment(StringRef Text);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_FRAGMENTS_H
