//===- Sides.h - The two builds that diff and check compare -----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_SIDES_H
#define IRSUMMARY_TOOL_INPUT_SIDES_H

#include "Input/Loader.h"

namespace irsummary {

/// How to make two sides out of one input.
struct SideOptions {
  PipelineOptions Pipeline;
  std::optional<std::string> OldFlags, NewFlags;

  void addOptions(OptionTable &Table);
};

struct Sides {
  std::vector<ModuleSummary> Old, New;
  std::string Title;
  /// Each setting that differs, as in "level: O2 -> O3".
  std::vector<std::string> Mismatches;
  /// Where `record` ran to make the new side; empty if it did not.
  std::string NewRoot;
};

/// Reads two inputs; or one source, compiled twice; or one input before and
/// after --passes; or saved changes.
Expected<Sides> readSides(Loader &Load, const SideOptions &Opts,
                          const WantedDetail &Wanted);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_SIDES_H
