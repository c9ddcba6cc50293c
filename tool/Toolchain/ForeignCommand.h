//===- ForeignCommand.h - A build's own command, made fit for a job -------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_FOREIGNCOMMAND_H
#define IRSUMMARY_TOOL_TOOLCHAIN_FOREIGNCOMMAND_H

#include "Toolchain/Job.h"
#include <map>

namespace irsummary {

/// Whether \p Path ends like a C or C++ source.
bool isCOrCXX(StringRef Path);

struct CompileCommand {
  std::string Folder, Source;
  /// For clang. They name no input, and nothing that it would write.
  Words Flags;

  /// From \p Line, which runs clang or gcc. Empty if it does not compile \p
  /// Source as C or C++.
  static std::optional<CompileCommand>
  translate(std::string Folder, std::string Source, ArrayRef<std::string> Line);

  /// The source, as the user would name it from the current folder.
  std::string path() const;
  /// The flags that \p J has already come last, and so override these.
  void applyTo(Job &J) const;
};

/// Drops from \p Commands the flags that clang refuses, as it does many of
/// gcc's. \p Known keeps the answers. Returns those that were not known before.
Words dropUnknownFlags(std::vector<CompileCommand> &Commands,
                       const Toolchain &Tools,
                       std::map<std::string, bool> &Known, unsigned Jobs);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_FOREIGNCOMMAND_H
