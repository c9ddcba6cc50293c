//===- Namesakes.cpp - Statics whose names differ only in a number --------===//

#include "Analysis/Namesakes.h"
#include "Analysis/ContentHasher.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

/// A hash of the stem of \p GV's name, and its Place::Number.
std::pair<uint64_t, unsigned> Namesakes::split(const GlobalValue &GV) {
  std::string Unnamed = GV.hasName() ? "" : Constants.symbolOf(GV);
  StringRef Name = GV.hasName() ? GV.getName() : StringRef(Unnamed);
  StringRef Stem = GV.hasName() ? withoutNumber(Name) : "";
  unsigned Number = 0;
  bool HasNumber = to_integer(Name.substr(Stem.size() + 1), Number, 10);
  return {hashOf(Stem) >> 1, HasNumber ? Number + 1 : 0};
}

Namesakes::Place Namesakes::placeOf(const GlobalValue &GV) {
  if (GV.hasName() && !isDigit(GV.getName().back()))
    return {};
  auto [Stem, Number] = split(GV);
  if (!Number)
    return {};
  if (Numbers.empty()) {
    for (const GlobalValue &Other : GV.getParent()->global_values())
      if (Other.hasLocalLinkage() && !ContentHasher::isLiteral(Other)) {
        auto [OtherStem, OtherNumber] = split(Other);
        Numbers[OtherStem].push_back(OtherNumber);
      }
    for (auto &Entry : Numbers)
      llvm::sort(Entry.second);
  }
  const auto &Family = Numbers[Stem];
  return {Number, unsigned(lower_bound(Family, Number) - Family.begin())};
}

} // namespace irsummary
