//===- Patterns.cpp - The same change in many places ----------------------===//
//
// One decision of a pass often leaves several hunks: where an instruction came
// from, where it went, and each user that now has another operand. These are
// first gathered. A decision is then known by the set of things
// that happened to its lines, with names and constants masked:
//
//   moved         the opcode, and whether it went up or down
//   edited        the opcode, and the words that came or went, such as `nsw`
//   replaced      the whole line
//   new operands  the whole line, but only if nothing else happened
//
//===----------------------------------------------------------------------===//

#include "Compare/Hunks/Patterns.h"
#include "Compare/Hunks/ChangedLines.h"
#include "Compare/Hunks/Tokens.h"
#include "Support/Hash.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/IntEqClasses.h"

using namespace llvm;

namespace irsummary {
namespace {

struct Decision {
  SmallVector<unsigned, 2> Hunks;
  /// Hashes of what happened. The effects are lines with new operands.
  SmallVector<uint64_t, 4> Causes, Effects;
};

} // namespace

static uint64_t hashSet(SmallVectorImpl<uint64_t> &Hashes) {
  sort(Hashes);
  Hashes.erase(std::unique(Hashes.begin(), Hashes.end()), Hashes.end());
  return hashAll(Hashes);
}

/// Joins the two ends of each move, and joins each hunk that only has other
/// operands to the hunk that adds, removes or moves one of them.
static IntEqClasses relateHunks(ArrayRef<ChangedLine> Lines, unsigned Size) {
  IntEqClasses Classes(Size);
  DenseMap<StringRef, unsigned> Definitions;
  std::vector<bool> IsPlaced(Size);
  for (const ChangedLine &L : Lines) {
    if (L.Fate == ChangedLine::NewOperands)
      continue;
    IsPlaced[L.InHunk] = true;
    if (!L.Result.empty())
      Definitions.try_emplace(L.Result, L.InHunk);
    if (L.Partner)
      Classes.join(L.InHunk, L.Partner->InHunk);
  }
  for (const ChangedLine &L : Lines)
    for (StringRef Text = L.Text, Other = L.Partner ? L.Partner->Text : "";
         !IsPlaced[L.InHunk] && !Text.empty() && !Other.empty();) {
      StringRef Token = takeToken(Text);
      if (Token == takeToken(Other))
        continue;
      if (auto It = Definitions.find(Token); It != Definitions.end()) {
        Classes.join(L.InHunk, It->second);
        IsPlaced[L.InHunk] = true;
      }
    }
  Classes.compress();
  return Classes;
}

/// Hashes the words that only one of the two lines has, or has more often.
static uint64_t hashEdit(StringRef OldText, StringRef NewText) {
  SmallVector<uint64_t, 32> Old = hashTokens(OldText, Mask::NamesAndConstants),
                            New = hashTokens(NewText, Mask::NamesAndConstants);
  // If only a constant has changed, the rest of the line says what it is for.
  if (Old == New)
    return hashAll(Old);
  sort(Old);
  sort(New);
  auto HashExtra = [](ArrayRef<uint64_t> These, ArrayRef<uint64_t> Others) {
    SmallVector<uint64_t, 8> Extra;
    std::set_difference(These.begin(), These.end(), Others.begin(),
                        Others.end(), std::back_inserter(Extra));
    return hashSet(Extra);
  };
  return mix(mix(HashExtra(Old, New), HashExtra(New, Old)), opcodeOf(NewText));
}

static void describe(const ChangedLine &L, Decision &D) {
  auto HashLine = [&] {
    return mix(L.IsAdded, hashAll(hashTokens(L.Text, Mask::NamesAndConstants)));
  };
  if (L.Fate == ChangedLine::Replaced)
    D.Causes.push_back(HashLine());
  else if (!L.IsAdded)
    return; // Its partner speaks for both.
  else if (L.Fate == ChangedLine::Moved)
    D.Causes.push_back(mix(L.InRun < L.Partner->InRun, opcodeOf(L.Text)));
  else if (L.Fate == ChangedLine::Edited)
    D.Causes.push_back(hashEdit(L.Partner->Text, L.Text));
  else
    D.Effects.push_back(HashLine());
}

static std::vector<Decision> findDecisions(ArrayRef<Hunk> Hunks) {
  std::vector<ChangedLine> Lines = findChangedLines(Hunks);
  IntEqClasses Classes = relateHunks(Lines, Hunks.size());
  std::vector<Decision> Decisions(Classes.getNumClasses());
  for (unsigned I = 0; I != Hunks.size(); ++I)
    Decisions[Classes[I]].Hunks.push_back(I);
  for (const ChangedLine &L : Lines)
    describe(L, Decisions[Classes[L.InHunk]]);
  return Decisions;
}

/// The same for every decision of a pattern.
static uint64_t hashDecision(Decision &D) {
  return D.Causes.empty() ? mix(0, hashSet(D.Effects)) : hashSet(D.Causes);
}

std::vector<Pattern> findPatterns(ArrayRef<std::vector<Hunk>> Functions) {
  struct Progress {
    size_t Index;
    size_t LastFunction = SIZE_MAX;
    std::pair<size_t, size_t> Smallest = {SIZE_MAX, 0}; ///< Lines, then bytes.
  };
  std::vector<Pattern> Patterns;
  DenseMap<uint64_t, Progress> Seen;
  for (unsigned F = 0; F != Functions.size(); ++F)
    for (Decision &D : findDecisions(Functions[F])) {
      auto [It, IsNew] =
          Seen.try_emplace(hashDecision(D) >> 1, Progress{Patterns.size()});
      Progress &SoFar = It->second;
      Pattern &P = IsNew ? Patterns.emplace_back() : Patterns[SoFar.Index];
      ++P.Count;
      P.Functions += std::exchange(SoFar.LastFunction, F) != F;

      std::pair<size_t, size_t> Size;
      for (unsigned I : D.Hunks) {
        Size.first += count(Functions[F][I].Lines, '\n');
        Size.second += Functions[F][I].Lines.size();
      }
      if (Size < SoFar.Smallest) {
        SoFar.Smallest = Size;
        P.Function = F;
        P.Hunks = std::move(D.Hunks);
      }
    }
  stable_sort(Patterns, [](const Pattern &A, const Pattern &B) {
    return std::tie(A.Count, A.Functions) > std::tie(B.Count, B.Functions);
  });
  return Patterns;
}

} // namespace irsummary
