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
  std::map<std::pair<const Origin *, unsigned>, unsigned> Counterpart;
  for (const Change &C : make_filter_range(D.Changes, IsInCrate)) {
    if (Copies[{C.Before.From, C.Before.name()}] +
            Copies[{C.After.From, C.After.name()}] !=
        2)
      continue;
    for (auto [One, Other] :
         {std::pair(C.Before, C.After), std::pair(C.After, C.Before)})
      if (Counterpart
              .try_emplace({One.From, One.unpack().Unit}, Other.unpack().Unit)
              .first->second != Other.unpack().Unit)
        Reshuffled.insert(C.After.From);
  }
  return Reshuffled;
}

} // namespace irsummary
