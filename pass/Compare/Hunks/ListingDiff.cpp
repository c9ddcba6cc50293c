//===- ListingDiff.cpp - The difference between two listings --------------===//

#include "Compare/Hunks/ListingDiff.h"
#include "Compare/Hunks/HunkWriter.h"

using namespace llvm;

namespace irsummary {

bool areEquivalent(const Listing &Old, const Listing &New) {
  auto SameLine = [](const Listing::Line &A, const Listing::Line &B) {
    return A.Shape == B.Shape && A.Result == B.Result;
  };
  auto SameLocal = [](Listing::Reference A, Listing::Reference B) {
    return A.Local == B.Local;
  };
  return std::equal(Old.Lines.begin(), Old.Lines.end(), New.Lines.begin(),
                    New.Lines.end(), SameLine) &&
         std::equal(Old.AllReferences.begin(), Old.AllReferences.end(),
                    New.AllReferences.begin(), New.AllReferences.end(),
                    SameLocal);
}

/// The one hunk for listings of which at most one has a body.
static Hunk replaceAll(const Listing &Old, const Listing &New) {
  TextBuffer Text;
  auto Add = [&](char Sign, const Listing &L) {
    for (unsigned I = 0; I != L.Lines.size(); ++I) {
      L.spellLine(Text << Sign, I, [&](TextBuffer &Out, unsigned Local) {
        L.spellLocal(Out, Local);
      });
      Text << '\n';
    }
  };
  Add('-', Old);
  Add('+', New);
  if (Old.empty())
    return {"added", Text.str().str()};
  return {New.empty() ? "removed (line 1)" : "replaced (line 1)",
          Text.str().str(), 1};
}

static Layout pairLines(Pairing &P) {
  pairAnchors(P);
  Layout Rearranged = findMoves(P);
  fillGaps(P, Rearranged.Order);
  pairLeftovers(P, Rearranged.Order);
  return Rearranged;
}

std::array<std::vector<BlockFate>, 2> compareBlocks(const Listing &Old,
                                                    const Listing &New) {
  Pairing P(Old, New);
  pairLines(P);
  std::array<std::vector<BlockFate>, 2> Fates;
  std::array<std::vector<unsigned>, 2> BlockAt; // By the line of its label.
  std::array Sides = {&P.Old, &P.New};
  for (unsigned S : {0, 1})
    for (unsigned Line = 0; Line != Sides[S]->size(); ++Line) {
      BlockAt[S].push_back(Fates[S].size());
      if (Sides[S]->L.isLabel(Line))
        Fates[S].emplace_back();
    }
  for (unsigned S : {0, 1}) {
    const Pairing::Side &Own = *Sides[S], &Other = *Sides[!S];
    for (unsigned Line = 0; Line != Own.size(); ++Line) {
      unsigned Label = Own.L.Lines[Line].Block, Partner = Own.Lines[Line];
      if (Label == NoIndex || Own.isFree(Label))
        continue;
      BlockFate &Fate = Fates[S][BlockAt[S][Label]];
      Fate.Partner = BlockAt[!S][Own.Lines[Label]];
      // A line stays if its partner is the same, in the same block and order.
      if (Line != Label &&
          (Partner == NoIndex ||
           Other.L.Lines[Partner].Block != Own.Lines[Label] ||
           Partner < Own.Lines[Line - 1] || !P.isUnchanged(S ? Partner : Line)))
        Fate.IsChanged = Fates[!S][Fate.Partner].IsChanged = true;
    }
  }
  return Fates;
}

std::vector<Hunk> diffListings(const Listing &Old, const Listing &New) {
  if (areEquivalent(Old, New))
    return {};
  if (Old.Lines.size() <= 1 || New.Lines.size() <= 1)
    return {replaceAll(Old, New)};

  Pairing P(Old, New);
  std::vector<Hunk> Hunks = writeHunks(P, pairLines(P));
  assert(!Hunks.empty() && "listings that differ must have a hunk");
  return Hunks;
}

} // namespace irsummary
