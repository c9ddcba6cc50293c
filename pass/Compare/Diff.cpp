//===- Diff.cpp - Two builds compared -------------------------------------===//

#include "Compare/Diff.h"
#include "Compare/Matching.h"
#include "Support/Symbols.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

/// Those of \p Symbols that have no counterpart among \p Others, each once.
static std::vector<std::string> missingFrom(ArrayRef<std::string> Others,
                                            ArrayRef<std::string> Symbols) {
  SmallSet<uint64_t, 16> Seen;
  for (const std::string &Other : Others)
    Seen.insert(symbolKey(Other));
  std::vector<std::string> Missing;
  for (const std::string &Symbol : Symbols)
    if (Seen.insert(symbolKey(Symbol)).second)
      Missing.push_back(Symbol);
  return Missing;
}

/// The new name of each function, of an old module, that has one.
using Renames = DenseMap<std::pair<const Origin *, StringRef>, StringRef>;

/// Whether the callees of \p C have other names, but are the same functions.
static bool hasRenamedCallees(const Change &C, const Renames &NewNames) {
  std::vector<std::string> Callees = C.Before->Callees;
  for (std::string &Callee : Callees)
    if (StringRef New = NewNames.lookup({C.Before.From, Callee}); !New.empty())
      Callee = New.str();
  llvm::sort(Callees);
  return Callees == C.After->Callees && Callees != C.Before->Callees;
}

static void classify(Change &C, const Renames &NewNames) {
  if (!C.Before || !C.After) {
    C.State = C.After ? Change::Added : Change::Removed;
    C.Differs = Difference::Counts;
    return;
  }
  C.Differs = compare(*C.Before, *C.After);
  // Linking files in another order swaps the numbers of their statics.
  if (C.Differs == Difference::Code && hasRenamedCallees(C, NewNames)) {
    FunctionState Renumbered = *C.Before;
    Renumbered.Print.Numbers = C.After->Print.Numbers;
    C.Differs = compare(Renumbered, *C.After);
  }
  C.State = C.Differs == Difference::None ? Change::Unchanged : Change::Changed;
  if (C.Before->CalleeHash != C.After->CalleeHash) {
    C.CalleesGained = missingFrom(C.Before->Callees, C.After->Callees);
    C.CalleesLost = missingFrom(C.After->Callees, C.Before->Callees);
  }
}

Change changeBetween(FunctionRef Before, FunctionRef After) {
  Change C;
  C.Before = Before;
  C.After = After;
  classify(C, Renames());
  return C;
}

static void rank(std::vector<Change> &Changes, const Measure &By) {
  auto End = std::stable_partition(Changes.begin(), Changes.end(), [](auto &C) {
    return C.State != Change::Unchanged;
  });
  struct Entry {
    int64_t Size;
    Change Value;
    size_t Family = 0;
    bool IsClone = false;
  };
  std::vector<Entry> Entries;
  for (Change &C : make_range(Changes.begin(), End))
    Entries.push_back({std::abs(C.delta(By)), std::move(C)});
  llvm::stable_sort(Entries, [](const Entry &A, const Entry &B) {
    FunctionRef X = A.Value.latest(), Y = B.Value.latest();
    return std::tie(B.Size, B.Value.Differs, X->Name, X.From->Module) <
           std::tie(A.Size, A.Value.Differs, Y->Name, Y.From->Module);
  });

  // A function and its clones take the place of the first among them. Changes
  // in hints alone come last.
  StringMap<size_t> Families;
  for (size_t I = 0; I != Entries.size(); ++I) {
    FunctionRef F = Entries[I].Value.latest();
    Entries[I].IsClone = isClone(F->Name);
    std::string Key = F.From->Module + '\0' + originOfClone(F->Name).str();
    Entries[I].Family = Families.try_emplace(Key, I).first->second;
  }
  llvm::stable_sort(Entries, [](const Entry &A, const Entry &B) {
    auto Place = [](const Entry &E) {
      return std::tuple(E.Value.Differs == Difference::Hints, E.Family,
                        E.IsClone);
    };
    return Place(A) < Place(B);
  });
  for (size_t I = 0; I != Entries.size(); ++I)
    Changes[I] = std::move(Entries[I].Value);
}

Diff::Diff(ArrayRef<ModuleSummary> Old, ArrayRef<ModuleSummary> New,
           const Measure &RankedBy, bool WithInlineOnly)
    : Changes(matchFunctions(Build(Old, WithInlineOnly),
                             Build(New, WithInlineOnly))),
      RankedBy(RankedBy) {
  Renames NewNames;
  for (const Change &C : Changes)
    if (C.Before && C.After && C.Before->Name != C.After->Name)
      NewNames[{C.Before.From, C.Before->Name}] = C.After->Name;
  for (Change &C : Changes)
    classify(C, NewNames);
  rank(Changes, RankedBy);
  addUp();
}

void Diff::addUp() {
  TotalBefore = TotalAfter = {};
  for (const Change &C : Changes) {
    TotalBefore += C.before();
    TotalAfter += C.after();
  }
}

std::vector<StringRef> Diff::symbols() const {
  std::vector<StringRef> Symbols;
  Symbols.reserve(Changes.size());
  for (const Change &C : Changes)
    Symbols.emplace_back(C.latest()->Name);
  return Symbols;
}

void Diff::select(FunctionFilter &Filter) {
  if (Filter.empty())
    return;
  erase_if(Changes, [&](auto &C) { return !Filter.select(C.latest()->Name); });
  addUp();
}

void Diff::dropUncompared(bool OldHasGaps, bool NewHasGaps) {
  if (!OldHasGaps && !NewHasGaps)
    return;
  DenseSet<const Origin *> Paired;
  for (const Change &C : Changes)
    if (C.Before && C.After && C.After->Link != Linkage::Mergeable) {
      Paired.insert(C.Before.From);
      Paired.insert(C.After.From);
    }
  size_t Count = Changes.size();
  erase_if(Changes, [&](const Change &C) {
    return ((!C.Before && OldHasGaps) || (!C.After && NewHasGaps)) &&
           !Paired.count(C.latest().From);
  });
  Uncompared = Count - Changes.size();
  addUp();
}

ArrayRef<Change> Diff::changed() const {
  return ArrayRef<Change>(Changes).take_while(
      [](const Change &C) { return C.State != Change::Unchanged; });
}

} // namespace irsummary
