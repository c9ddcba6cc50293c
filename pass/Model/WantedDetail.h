//===- WantedDetail.h - How much a view needs to know -----------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_WANTEDDETAIL_H
#define IRSUMMARY_MODEL_WANTEDDETAIL_H

#include "Model/Summary.h"
#include "Support/FunctionFilter.h"

namespace irsummary {

struct WantedDetail {
  Detail Level = Detail::Callees;
  FunctionFilter Filter;
  /// Whether to keep the functions that the filter rejects, in less detail.
  /// Matching uses them to pair the files of two builds.
  bool KeepRejected = false;

  /// How far to summarise \p Symbol, if at all.
  std::optional<Detail> levelOf(StringRef Symbol) const {
    if (Filter.matches(Symbol))
      return Level;
    if (KeepRejected)
      return Detail::Callees;
    return std::nullopt;
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_WANTEDDETAIL_H
