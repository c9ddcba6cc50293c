//===- RustcShim.h - The tool in the place of rustc -------------*- C++ -*-===//
//
// In a recorded build, `rustc` is a link to the tool. It notes which crate is
// being compiled, and then becomes the real rustc with the plugin loaded. Cargo
// sees no change of flags, so what it builds stays fresh; and build scripts do
// not see RUSTC_BOOTSTRAP, which would make them turn on unstable features.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_RUSTCSHIM_H
#define IRSUMMARY_TOOL_TOOLCHAIN_RUSTCSHIM_H

#include "Toolchain/Flags.h"

namespace irsummary {

/// What `record` tells the shim, through the environment and its scratch
/// folder.
namespace shim {
inline constexpr const char *RealRustc = "IR_SUMMARY_RUSTC";
/// A folder with a file for each run of rustc. Its lines say what that built,
/// and then name each crate that it used.
inline constexpr const char *Runs = "rustc-runs";
inline constexpr const char *ForBuilding = "for-building", *Asked = "asked",
                            *Dependency = "dependency",
                            *WithoutCargo = "without-cargo";
/// A file that says why the plugin could not be used.
inline constexpr const char *Failure = "rustc-failure";
/// Files that say which options of `record` were given.
inline constexpr const char *WantsSource = "wants-source",
                            *WantsTrace = "wants-trace";
} // namespace shim

bool isRunAsRustc(StringRef ProgramName);

/// Returns only if rustc cannot be run, with the exit status.
int standInForRustc(Words Arguments);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_RUSTCSHIM_H
