//===- Toolchain.h - One LLVM's programs, and our plugin for it -*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H
#define IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

struct Toolchain {
  unsigned Major = 0;
  /// Paths. Each is empty if it is not installed.
  std::string Clang, Opt, Linker, Plugin;

  /// The LLVM that this tool was built with.
  static Toolchain own();

  /// Says what to install if \p Part, one of the paths above, is missing.
  Error require(std::string Toolchain::*Part) const;

  bool linkerLoadsPlugins() const { return Major >= 15; }
  bool parsesIncompleteIR() const { return Major >= 18; }
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_TOOLCHAIN_H
