//===- LoopPairs.cpp - Which old loop a new one was -----------------------===//

#include "Check/LoopPairs.h"
#include <deque>
#include <map>

using namespace llvm;

namespace irsummary {

using Loops = ArrayRef<const LoopWork *>;

/// From 0 for loops that have nothing in common.
static double likeness(const LoopWork &A, const LoopWork &B) {
  auto Ratio = [](double X, double Y) {
    return (std::min(X, Y) + 1) / (std::max(X, Y) + 1);
  };
  std::vector<StringRef> Shared;
  std::set_intersection(A.Callees.begin(), A.Callees.end(), B.Callees.begin(),
                        B.Callees.end(), std::back_inserter(Shared));
  return 2 * Ratio(Shared.size(),
                   A.Callees.size() + B.Callees.size() - Shared.size()) +
         Ratio(A.Instructions, B.Instructions) +
         Ratio(A.Divisions, B.Divisions) + Ratio(A.Checks, B.Checks) +
         Ratio(A.Atomics, B.Atomics) + (A.Depth == B.Depth) +
         (A.Kind == B.Kind) / 2.0;
}

/// For each of \p New, one of \p Old or null, in order and as alike as can be.
static std::vector<const LoopWork *> pairInOrder(Loops Old, Loops New) {
  std::vector<const LoopWork *> Partners(New.size());
  if (constexpr size_t LargestTable = 1 << 20;
      Old.size() * New.size() > LargestTable) {
    std::copy_n(Old.begin(), std::min(Old.size(), New.size()),
                Partners.begin());
    return Partners;
  }
  std::vector<std::vector<double>> Best(Old.size() + 1,
                                        std::vector<double>(New.size() + 1));
  for (size_t O = Old.size(); O-- > 0;)
    for (size_t N = New.size(); N-- > 0;)
      Best[O][N] = std::max({Best[O + 1][N], Best[O][N + 1],
                             Best[O + 1][N + 1] + likeness(*Old[O], *New[N])});
  for (size_t O = 0, N = 0; O != Old.size() && N != New.size();)
    if (Best[O][N] == Best[O + 1][N])
      ++O;
    else if (Best[O][N] == Best[O][N + 1])
      ++N;
    else
      Partners[N++] = Old[O++];
  return Partners;
}

/// For each new loop, an old one that is just the same, or null.
static std::vector<const LoopWork *> findTwins(const Change &C) {
  auto KeyOf = [](const LoopWork &L) {
    std::vector<uint64_t> Key = {uint64_t(L.Kind), hashCallees(L.Callees)};
    for (auto [Name, Field] : AllLoopCounts)
      Key.push_back(L.*Field);
    return Key;
  };
  std::map<std::vector<uint64_t>, std::deque<const LoopWork *>> Free;
  for (const LoopWork &L : loopsOf(C.Before))
    Free[KeyOf(L)].push_back(&L);
  std::vector<const LoopWork *> Twins;
  for (const LoopWork &L : loopsOf(C.After)) {
    std::deque<const LoopWork *> &Same = Free[KeyOf(L)];
    Twins.push_back(Same.empty() ? nullptr : Same.front());
    if (!Same.empty())
      Same.pop_front();
  }
  return Twins;
}

/// For each new loop, the old one of a copy of the same loop of the source, or
/// else of the loop around it; or null.
static std::vector<const LoopWork *> findRelatives(const Change &C,
                                                   Loops OldOf) {
  std::vector<const LoopWork *> Relatives(OldOf.size()), Enclosing;
  for (auto [L, Old, Relative] : zip(loopsOf(C.After), OldOf, Relatives)) {
    Enclosing.resize(std::clamp<size_t>(L.Depth, 1, Enclosing.size() + 1) - 1);
    Relative = Enclosing.empty() ? nullptr : Enclosing.back();
    Enclosing.push_back(Old ? Old : Relative);
  }
  std::map<std::array<unsigned, 4>, std::vector<unsigned>> Copies;
  if (C.After->Source)
    for (const SourceMap::Loop &L : C.After->Source->Loops)
      if (!L.At.empty())
        copy_if(
            L.Copies,
            std::back_inserter(Copies[{L.At.front().Line, L.At.front().Column,
                                       L.At.back().Line, L.At.back().Column}]),
            [&](unsigned Index) { return Index < OldOf.size(); });
  for (ArrayRef<unsigned> Group : make_second_range(Copies))
    if (const auto *Known =
            find_if(Group, [&](unsigned Index) { return OldOf[Index]; });
        Known != Group.end())
      for (unsigned Index : Group)
        Relatives[Index] = OldOf[*Known];
  return Relatives;
}

LoopPairs::LoopPairs(const Change &C) {
  std::vector<const LoopWork *> OldOf = findTwins(C), Old, New;
  auto Untaken = [&] {
    std::vector<const LoopWork *> Taken = OldOf, Rest;
    llvm::sort(Taken);
    for (const LoopWork &L : loopsOf(C.Before))
      if (L.Kind != LoopKind::Remainder &&
          !std::binary_search(Taken.begin(), Taken.end(), &L))
        Rest.push_back(&L);
    return Rest;
  };
  for (const LoopWork &L : loopsOf(C.After))
    if (unsigned Index = &L - loopsOf(C.After).data();
        L.Kind != LoopKind::Remainder && !OldOf[Index]) {
      Changed.push_back({Index, &L});
      New.push_back(&L);
    }
  for (auto [E, Partner] : zip(Changed, pairInOrder(Untaken(), New)))
    OldOf[E.Index] = E.Old = Partner;
  Gone = Untaken();

  std::vector<const LoopWork *> Relatives = findRelatives(C, OldOf);
  for (Entry &E : Changed)
    if (!E.Old && Relatives[E.Index])
      E = {E.Index, E.New, Relatives[E.Index], /*IsExtra=*/true};
}

} // namespace irsummary
