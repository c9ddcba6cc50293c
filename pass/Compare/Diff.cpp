//===- Diff.cpp - Two builds compared -------------------------------------===//

#include "Compare/Diff.h"
#include "Compare/Matching.h"
#include "Support/Symbols.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace irsummary {

/// The new name of each function, of an old module, that has one.
using Renames = DenseMap<std::pair<const Origin *, StringRef>, StringRef>;

/// Whether the callees of \p C have other names, but are the same functions.
static bool hasRenamedCallees(const Change &C, const Renames &NewNames) {
  std::vector<StringRef> Old, Renamed, New;
  C.Before.forEachCallee([&](StringRef Callee) {
    StringRef Name = NewNames.lookup({C.Before.From, Callee});
    Old.push_back(Callee);
    Renamed.push_back(Name.empty() ? Callee : Name);
  });
  C.After.forEachCallee([&](StringRef Callee) { New.push_back(Callee); });
  llvm::sort(Renamed);
  return Renamed == New && Renamed != Old;
}

static void classify(Change &C, const Renames &NewNames) {
  if (!C.Before || !C.After) {
    C.State = C.After ? Change::Added : Change::Removed;
    C.Differs = Difference::Counts;
    return;
  }
  if (C.Before.sharesBytesWith(C.After))
    return;
  FunctionState Old = C.Before.state(), New = C.After.state();
  C.Differs = compare(Old, New);
  // Linking files in another order swaps the numbers of their statics.
  if (C.Differs == Difference::Code && hasRenamedCallees(C, NewNames)) {
    Old.Print.Numbers = New.Print.Numbers;
    C.Differs = compare(Old, New);
  }
  C.State = C.Differs == Difference::None ? Change::Unchanged : Change::Changed;
  C.CalleesDiffer = Old.CalleeHash != New.CalleeHash;
}

Change changeBetween(FunctionRef Before, FunctionRef After) {
  Change C;
  C.Before = Before;
  C.After = After;
  classify(C, Renames());
  return C;
}

/// Puts the changed functions first, in the order that Diff::Changes describes.
static void rank(std::vector<Change> &Changes, const Measure &By) {
  struct Entry {
    Change *Function;
    StringRef Name;
    int64_t Size;
    size_t Family = 0;
  };
  std::vector<Entry> Entries;
  for (Change &C : Changes)
    if (C.State != Change::Unchanged)
      Entries.push_back({&C, C.latest().name(), std::abs(C.delta(By))});
  llvm::stable_sort(Entries, [](const Entry &A, const Entry &B) {
    if (A.Size != B.Size)
      return A.Size > B.Size;
    return std::tie(B.Function->Differs, A.Name,
                    A.Function->latest().From->Module) <
           std::tie(A.Function->Differs, B.Name,
                    B.Function->latest().From->Module);
  });

  // A function and its clones take the place of the first among them. Changes
  // in hints alone come last.
  DenseMap<std::pair<StringRef, StringRef>, size_t> Families;
  for (Entry &E : Entries)
    if (isClone(E.Name))
      Families[{E.Function->latest().From->Module, originOfClone(E.Name)}] =
          SIZE_MAX;
  for (Entry &E : Entries) {
    E.Family = &E - Entries.data();
    if (auto It = Families.find(
            {E.Function->latest().From->Module, originOfClone(E.Name)});
        It != Families.end())
      E.Family = It->second = std::min(It->second, E.Family);
  }
  llvm::stable_sort(Entries, [](const Entry &A, const Entry &B) {
    auto Place = [](const Entry &E) {
      return std::pair(E.Function->Differs == Difference::Hints, E.Family);
    };
    return Place(A) != Place(B) ? Place(A) < Place(B)
                                : isClone(A.Name) < isClone(B.Name);
  });

  std::vector<Change> Ranked;
  Ranked.reserve(Entries.size());
  for (const Entry &E : Entries)
    Ranked.push_back(std::move(*E.Function));
  // The unchanged ones close up at the back, and leave room for the others.
  std::ignore =
      std::remove_if(Changes.rbegin(), Changes.rend(), [](const Change &C) {
        return C.State != Change::Unchanged;
      });
  llvm::move(Ranked, Changes.begin());
}

Diff::Diff(ArrayRef<ModuleSummary> Old, ArrayRef<ModuleSummary> New,
           const Measure &RankedBy, bool WithInlineOnly)
    : RankedBy(RankedBy) {
  Changes = matchFunctions(Build(Old, WithInlineOnly),
                           Build(New, WithInlineOnly), Others);
  Renames NewNames;
  for (const Change &C : Changes)
    if (C.Before && C.After && !C.Before.sharesBytesWith(C.After) &&
        C.Before.name() != C.After.name())
      NewNames[{C.Before.From, C.Before.name()}] = C.After.name();
  for (Change &C : Changes)
    classify(C, NewNames);
  rank(Changes, RankedBy);
  addUp();
}

void Diff::addUp() {
  OfUnchanged =
      totalsOf(ArrayRef<Change>(Changes).drop_front(changed().size()));
  Total = OfUnchanged;
  Total += totalsOf(changed());
}

std::vector<StringRef> Diff::symbols() const {
  std::vector<StringRef> Symbols;
  Symbols.reserve(Changes.size());
  for (const Change &C : Changes)
    Symbols.emplace_back(C.latest().name());
  return Symbols;
}

FunctionFilter Diff::select(ArrayRef<std::string> Patterns) {
  if (Patterns.empty())
    return {};
  FunctionFilter Filter(Patterns, symbols());
  erase_if(Changes, [&](auto &C) { return !Filter.select(C.latest().name()); });
  addUp();
  return Filter;
}

void Diff::dropUncompared(bool OldHasGaps, bool NewHasGaps) {
  if (!OldHasGaps && !NewHasGaps)
    return;
  DenseSet<const Origin *> Paired;
  for (const Change &C : Changes)
    if (C.Before && C.After && C.After.linkage() != Linkage::Mergeable) {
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

ArrayRef<Ancestry> Diff::alternativesTo(const Change &C) const {
  auto It = Others.find(C.After.identity());
  return It == Others.end() ? ArrayRef<Ancestry>()
                            : ArrayRef<Ancestry>(It->second);
}

ArrayRef<Change> Diff::changed() const {
  auto End = partition_point(
      Changes, [](const Change &C) { return C.State != Change::Unchanged; });
  return ArrayRef<Change>(Changes).take_front(End - Changes.begin());
}

} // namespace irsummary
