//===- Toolchain.h - One LLVM's programs, and our plugin for it -*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H
#define IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

/// Makes clang track source locations without changing its object file: it asks
/// for the remarks of the passes that have no name.
inline constexpr llvm::StringLiteral LocationsFlag = "-Rpass=^$";

struct Toolchain {
  unsigned Major = 0;
  std::string Version; ///< Such as "LLVM 22.1.8".
  /// Paths. Each is empty if it is not installed.
  std::string Clang, Opt, Linker, Plugin;

  /// The LLVM that this tool was built with.
  static Toolchain own();

  /// The LLVM that \p Program belongs to, which is a clang or an opt, as a path
  /// or a name to look up. Sets \p IsOpt to say which.
  static Expected<Toolchain> of(StringRef Program, bool &IsOpt);

  /// Says what to install if \p Part, one of the paths above, is missing.
  Error require(std::string Toolchain::*Part) const;

  bool linkerLoadsPlugins() const { return Major >= 15; }
  bool clangPrintsPipeline() const { return Major >= 17; }
  bool parsesIncompleteIR() const { return Major >= 18; }

  /// An LLVM option that makes a host tell the plugin the -passes= name of each
  /// pass, and prints nothing. Empty if this LLVM needs none.
  StringRef optionForPassNames() const {
    return Major >= 19 ? "" : "-print-after=no-such-pass";
  }
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H
