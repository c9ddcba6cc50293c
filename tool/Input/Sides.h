//===- Sides.h - The two builds that diff and check compare -----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_SIDES_H
#define IRSUMMARY_TOOL_INPUT_SIDES_H

#include "Input/Loader.h"
#include "Toolchain/Compiler.h"
#include <array>

namespace irsummary {

/// How to make two sides out of one input.
struct SideOptions {
  PipelineOptions Pipeline;
  std::optional<std::string> OldFlags, NewFlags;

  std::vector<std::string> Plugins;

  void addOptions(OptionTable &Table);

  /// The old and the new compiler. With \p ComparesLevels, a side that is not
  /// given is -O0 or -O2. Hands over to a newer tool if \p ReadsBitcode and one
  /// of them is too new for this one.
  Expected<std::array<Compiler, 2>> compilers(Loader &Load, bool ComparesLevels,
                                              bool ReadsBitcode) const;
  /// The pipeline for opt: that of --passes, or a default for IR; or empty.
  std::string passesFor(const InputOptions &Inputs) const;
};

struct Sides {
  std::vector<ModuleSummary> Old, New;
  std::string Title;
  /// Each setting that differs, as in "level: O2 -> O3".
  std::vector<std::string> Mismatches;
  /// Where `record` ran to make the new side; empty if it did not.
  std::string NewRoot;
  /// Whether some of a side could not be read, or was never built.
  bool OldHasGaps = false, NewHasGaps = false;
};

/// Reads two inputs; or one input, compiled twice; or one input before and
/// after --passes; or saved changes.
Expected<Sides> readSides(Loader &Load, const SideOptions &Opts,
                          const WantedDetail &Wanted);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_SIDES_H
