//===- Ancestry.cpp - Where one old function is not the answer ------------===//

#include "Compare/Ancestry.h"
#include <set>

using namespace llvm;

namespace irsummary {

void sortBySize(std::vector<FunctionRef> &Functions) {
  llvm::stable_sort(Functions, [](FunctionRef A, FunctionRef B) {
    return A.metrics().Instructions < B.metrics().Instructions;
  });
}

Ancestry nearest(FunctionRef F, ArrayRef<FunctionRef> Candidates) {
  constexpr size_t Most = 32;
  size_t Middle = partition_point(Candidates,
                                  [&](FunctionRef Old) {
                                    return Old.metrics().Instructions <
                                           F.metrics().Instructions;
                                  }) -
                  Candidates.begin();
  Candidates = Candidates.drop_front(Middle - std::min(Middle, Most / 2))
                   .take_front(Most);
  return {F, {Candidates.begin(), Candidates.end()}};
}

static bool areAlike(ArrayRef<FunctionRef> Copies) {
  return all_of(Copies, [&](FunctionRef F) {
    return compare(F, Copies.back()) == Difference::None;
  });
}

/// One entry for each distinct pair of an old and a new copy.
static std::vector<Ancestry>
pairByFile(std::vector<FunctionRef> Olds, ArrayRef<FunctionRef> News,
           const DenseMap<const Origin *, const Origin *> &OldFiles) {
  DenseMap<const Origin *, FunctionRef> OldIn;
  for (FunctionRef F : Olds)
    OldIn[F.From] = F;
  std::set<uint64_t> States;
  erase_if(Olds, [&](FunctionRef F) {
    return !States.insert(hashState(F.state())).second;
  });
  sortBySize(Olds);

  std::vector<Ancestry> Pairs;
  std::set<std::pair<uint64_t, uint64_t>> Seen;
  for (FunctionRef F : News) {
    FunctionRef Own = OldIn.lookup(OldFiles.lookup(F.From));
    if (Seen.emplace(Own ? hashState(Own.state()) : 0, hashState(F.state()))
            .second)
      Pairs.push_back(Own ? Ancestry{F, {Own}} : nearest(F, Olds));
  }
  return Pairs;
}

void pairCopies(MutableArrayRef<Change> Changes, Alternatives &Others,
                ArrayRef<FunctionRef> Old, ArrayRef<FunctionRef> New,
                const DenseMap<const Origin *, const Origin *> &OldFiles) {
  if (Old.empty() && New.empty())
    return;
  DenseMap<StringRef, std::vector<FunctionRef>> OldCopies, NewCopies;
  for (FunctionRef F : Old)
    OldCopies[F.name()].push_back(F);
  for (FunctionRef F : New)
    NewCopies[F.name()].push_back(F);

  for (Change &C : Changes) {
    if (!C.Before || !C.After || C.After.linkage() != Linkage::Mergeable)
      continue;
    std::vector<FunctionRef> Olds = OldCopies.lookup(C.Before.name()),
                             News = NewCopies.lookup(C.After.name());
    if (Olds.empty() && News.empty())
      continue;
    Olds.push_back(C.Before);
    News.push_back(C.After);
    if (areAlike(Olds) && areAlike(News))
      continue;
    std::vector<Ancestry> Pairs = pairByFile(std::move(Olds), News, OldFiles);
    for (const Ancestry &Copy : Pairs)
      if (FunctionRef Was = Copy.Candidates.front();
          Copy.Candidates.size() == 1 &&
          compare(Was, Copy.After) > compare(C.Before, C.After))
        std::tie(C.Before, C.After) = std::pair(Was, Copy.After);
    Others[C.After.identity()] = std::move(Pairs);
  }
}

} // namespace irsummary
