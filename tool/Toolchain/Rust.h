//===- Rust.h - Running rustc with the plugin -------------------*- C++ -*-===//
//
// rustc takes a plugin only through an unstable flag, which RUSTC_BOOTSTRAP=1
// unlocks on a stable release too.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_RUST_H
#define IRSUMMARY_TOOL_TOOLCHAIN_RUST_H

#include "Toolchain/Flags.h"

namespace irsummary {

inline bool isRustSource(StringRef Path) { return endsWith(Path, ".rs"); }

/// The name of the crate whose root is the file at \p Path.
std::string crateNameOf(StringRef Path);

/// The values of the option \p Name among \p Flags, such as "--crate-type" or
/// "-C".
std::vector<StringRef> valuesOf(ArrayRef<std::string> Flags, StringRef Name);
/// The last value of a "-C KEY=VALUE" among \p Flags; empty if there is none.
StringRef codegenOption(ArrayRef<std::string> Flags, StringRef Key);

/// What has rustc keep source locations; nothing if \p Flags do.
Words flagsForLocations(ArrayRef<std::string> Flags);

/// The command that compiles \p Source on its own into one module, in which
/// even a small function has a body. \p Flags may hold clang's spelling of a
/// level.
Words rustcCommand(const std::string &Source, ArrayRef<std::string> Flags,
                   bool WithLocations);

struct RustcInfo {
  std::string Plugin; ///< For its LLVM.
  bool IsStable;
};

/// Asks the rustc that \p Command runs. Without a plugin for it, the error says
/// what to build.
Expected<RustcInfo> inspectRustc(ArrayRef<std::string> Command);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_RUST_H
