//===- SourceGaps.cpp - Locations and reasons that a report lacks ---------===//

#include "Report/SourceGaps.h"

using namespace llvm;

namespace irsummary {

void SourceGaps::add(const Summary &S) {
  ++Functions;
  if (!S.Source)
    return;
  const SourceMap &Map = *S.Source;
  Located += Map.hasLocations();
  LacksReasons |= !Map.HasRemarks &&
                  (any_of(Map.Loops,
                          [](auto &L) {
                            return L.Kind == LoopKind::Scalar && L.Why.empty();
                          }) ||
                   any_of(Map.Calls, [](auto &C) {
                     return !C.isPanic() && C.Why.empty();
                   }));
}

std::vector<std::string> SourceGaps::notes() const {
  std::vector<std::string> Notes;
  // Compilers add a few functions of their own, which have no source.
  if (2 * Located < Functions)
    Notes.push_back(
        (Located ? "most functions have" : "this code has") +
        std::string(" no source locations; IR needs -g, and records "
                    "need --source, as in 'ir-summary record --source'"));
  if (LacksReasons)
    Notes.emplace_back(
        "some reasons are missing, because only a running optimiser gives "
        "them; "
        "give ir-summary the C or C++ source, use 'ir-summary record "
        "--source', "
        "or load the plugin into the compiler with IR_SUMMARY=source");
  return Notes;
}

} // namespace irsummary
