//===- CompileDatabase.h - compile_commands.json ----------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_COMPILEDATABASE_H
#define IRSUMMARY_TOOL_INPUT_COMPILEDATABASE_H

#include "Toolchain/ForeignCommand.h"

namespace irsummary {

/// The database in the folder \p Path or the nearest one above it, as clang's
/// tools find it; or \p Path itself, if it is one.
Expected<std::string> findDatabase(StringRef Path);

/// The commands that compile C or C++. Adds the files of the others to \p
/// Skipped.
Expected<std::vector<CompileCommand>> readDatabase(const std::string &Path,
                                                   Words &Skipped);

/// The same, given the \p Text of that file.
Expected<std::vector<CompileCommand>>
parseDatabase(StringRef Text, const std::string &Path, Words &Skipped);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_COMPILEDATABASE_H
