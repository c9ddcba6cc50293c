//===- CodegenUnits.cpp - The crates that rustc has divided anew ----------===//

#include "Check/CodegenUnits.h"
#include <map>

using namespace llvm;

namespace irsummary {

DenseSet<const Origin *> findReshuffled(const Diff &D) {
  auto IsInCrate = [](const Change &C) {
    return C.Before && C.After && !C.After.From->Crate.empty();
  };
  // Units have their own copies of small functions, which may be paired any
  // way.
  using Name = std::pair<const Origin *, StringRef>;
  DenseMap<Name, unsigned> Copies;
  for (const Change &C : D.Changes)
    for (FunctionRef F : {C.Before, C.After})
      if (F && !F.From->Crate.empty())
        ++Copies[{F.From, F.name()}];

  DenseSet<const Origin *> Reshuffled;
  using Unit = std::pair<const Origin *, unsigned>;
  std::map<Unit, unsigned> Counterpart;
  for (const Change &C : make_filter_range(D.Changes, IsInCrate)) {
    if (Copies[{C.Before.From, C.Before.name()}] +
            Copies[{C.After.From, C.After.name()}] !=
        2)
      continue;
    Unit Was{C.Before.From, C.Before.unpack().Unit},
        Is{C.After.From, C.After.unpack().Unit};
    for (auto [One, Other] : {std::pair(Was, Is), std::pair(Is, Was)})
      if (Counterpart.try_emplace(One, Other.second).first->second !=
          Other.second)
        Reshuffled.insert(C.After.From);
  }
  return Reshuffled;
}

} // namespace irsummary
