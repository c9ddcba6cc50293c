//===- RecordedCrates.h - The Rust in a recorded build ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDCRATES_H
#define IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDCRATES_H

#include "Platform/Scratch.h"
#include "Toolchain/RecordedBuild.h"

namespace irsummary {

/// Adds the \p Settings that put the tool in the place of rustc, and that leave
/// Cargo no crate to find fresh. Does nothing if there is no rustc.
Error prepareForRust(const ScratchFolder &Scratch, const RecordedBuild &Build,
                     std::vector<std::string> &Settings);

/// Removes the records of crates that only build scripts and macros use.
/// Returns why some crates are not recorded, if so.
std::string finishRust(const ScratchFolder &Scratch,
                       const RecordedBuild &Build);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_RECORDEDCRATES_H
