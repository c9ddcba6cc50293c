//===- Evidence.cpp - How two passes differ on the same IR ----------------===//

#include "Explain/Evidence.h"
#include "Compare/Diff.h"
#include "Report/HunkView.h"

using namespace llvm;

namespace irsummary {

void addEvidence(Cause &C, const PerSide<std::string> &Outputs,
                 const Question &Asked, ArrayRef<std::string> Among) {
  for (Side S : {OldSide, NewSide})
    C.Output[S] = readModule(Outputs[S], Among);
  Diff D(C.Output[OldSide], C.Output[NewSide], Measure(),
         /*WithInlineOnly=*/true);
  // A function that the pass left alike but for hints comes after the others
  // that are near.
  auto Rank = [&](const Change &X) {
    unsigned Nearness =
        std::max<unsigned>(Asked.nearnessOf(X.latest()->Name),
                           is_contained(C.On, X.latest()->Name));
    return std::tuple(Nearness != 0, X.Differs > Difference::Hints, Nearness);
  };
  auto Changes = to_vector<0>(make_pointer_range(
      MutableArrayRef<Change>(D.Changes).take_front(D.changed().size())));
  llvm::stable_sort(Changes, [&](const Change *A, const Change *B) {
    return Rank(*A) > Rank(*B);
  });
  constexpr size_t MostFunctions = 3;
  for (Change *One : Changes) {
    if (C.Shown.size() == MostFunctions ||
        (!C.Shown.empty() && !std::get<0>(Rank(*One))))
      break;
    if (findHunks(*One, /*Whole=*/true) && !One->Hunks.empty())
      C.Shown.push_back(
          {One->latest()->Name, One->Differs, std::move(One->Hunks)});
  }
}

} // namespace irsummary
