//===- Compiler.h - A compiler with its flags, as --old names it ----------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_COMPILER_H
#define IRSUMMARY_TOOL_TOOLCHAIN_COMPILER_H

#include "Toolchain/Job.h"

namespace irsummary {

struct Compiler {
  Toolchain Tools;
  std::string Label;    ///< What to call it in a sentence. Printable.
  bool IsNamed = false; ///< If not, it is the tool's own.
  bool IsOpt = false;   ///< Whether the user named an opt.
  std::vector<std::string> Flags = {}, OptFlags = {}; ///< As in a Job.

  std::string DefaultLevel = {};
  std::string Passes = {}; ///< If this side has a pipeline of its own.

  /// Parses flags that may start with a clang or an opt. Bare flags are opt's
  /// if they are \p ForIR. Of the \p Plugins that the user gave, the old
  /// side takes the first that fits, and the new side the last.
  static Expected<Compiler> parse(StringRef Text, bool ForIR,
                                  ArrayRef<std::string> Plugins, bool IsNew);

  /// Adds its flags to those of \p J.
  void applyTo(Job &J) const {
    J.DefaultLevel = DefaultLevel.empty() ? J.DefaultLevel : DefaultLevel;
    J.Passes = Passes.empty() ? J.Passes : Passes;
    llvm::append_range(J.Flags, Flags);
    llvm::append_range(J.OptFlags, OptFlags);
  }
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_COMPILER_H
