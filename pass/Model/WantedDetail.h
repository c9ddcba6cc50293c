//===- WantedDetail.h - How much a view needs to know -----------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_WANTEDDETAIL_H
#define IRSUMMARY_MODEL_WANTEDDETAIL_H

#include "Model/Summary.h"
#include "Support/FunctionFilter.h"

namespace irsummary {

struct WantedDetail {
  Detail Level;
  FunctionFilter Filter;
  /// Whether to keep the functions that the filter rejects, in less detail.
  /// They tell which modules are copies, and which files of two builds pair up.
  bool KeepRejected = false;
  /// If set, a module of IR with no matching function is not summarised at all.
  bool NeedsMatch = false;

  /// Which steps of a trace to keep, of the functions that Filter picks.
  struct StepChoice {
    std::string Pass = {}; ///< Empty for all.
    /// If set, the steps are added up by pass, and ranked by this.
    std::optional<Measure> DigestBy = {};
  };
  std::optional<StepChoice> Steps = {}; ///< Empty for none.

  /// How far to summarise \p Symbol, if at all.
  std::optional<Detail> levelOf(StringRef Symbol) const {
    if (Filter.matches(Symbol))
      return Level;
    if (KeepRejected)
      return Level.forComparing();
    return std::nullopt;
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_WANTEDDETAIL_H
