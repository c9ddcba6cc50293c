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

/// Has rustc keep source locations, unless \p Flags do.
void addLocations(Words &Flags);

/// The command that compiles \p Source on its own into one module, in which
/// even a small function has a body. \p Flags may hold clang's spelling of a
/// level.
Words rustcCommand(const std::string &Source, ArrayRef<std::string> Flags,
                   bool WithLocations);

/// The plugin for the LLVM of the rustc that \p Command runs, or else an error
/// that says what to build.
Expected<std::string> pluginForRustc(ArrayRef<std::string> Command);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_RUST_H
