//===- Bisection.cpp - Finding the cuts at which a value moves ------------===//

#include "Explain/Bisection.h"
#include "Platform/Threads.h"
#include <map>
#include <numeric>
#include <set>

using namespace llvm;

namespace irsummary {

/// A function that changes with nearly every pass has no cause worth naming.
static constexpr size_t MostMoves = 12;
static constexpr size_t MostFailures = 8;

static std::vector<Move> movesAmong(const std::map<size_t, int64_t> &Known) {
  std::vector<Move> Moves;
  for (auto A = Known.begin(), B = std::next(A); B != Known.end(); A = B++)
    if (A->second != B->second)
      Moves.push_back({A->first, B->first, B->second - A->second});
  return Moves;
}

/// The cut that has \p Share of the weight of \p M before it, or the nearest
/// that has not failed.
static std::optional<size_t> cutWithin(const Move &M, double Share,
                                       ArrayRef<double> WeightBefore,
                                       const std::set<size_t> &Failed) {
  size_t Failures =
      std::distance(Failed.upper_bound(M.From), Failed.lower_bound(M.To));
  if (Failures >= std::min(MostFailures, M.To - M.From - 1))
    return std::nullopt;
  size_t Middle = lower_bound(WeightBefore, (1 - Share) * WeightBefore[M.From] +
                                                Share * WeightBefore[M.To]) -
                  WeightBefore.begin();
  // Cuts that fail lie together, so each new try is twice as far out.
  for (size_t Distance = 0; Distance < 2 * (M.To - M.From);
       Distance = std::max<size_t>(1, 2 * Distance))
    for (size_t Cut : {Middle + Distance, Middle - std::min(Middle, Distance)})
      if (Cut = std::clamp(Cut, M.From + 1, M.To - 1); !Failed.count(Cut))
        return Cut;
  return std::nullopt;
}

std::vector<Move> bisect(ArrayRef<double> Weights, int64_t AtStart,
                         int64_t AtEnd, unsigned Jobs,
                         function_ref<std::optional<int64_t>(size_t)> ValueAt) {
  std::vector<double> WeightBefore(Weights.size() + 1);
  std::partial_sum(Weights.begin(), Weights.end(), WeightBefore.begin() + 1);
  std::map<size_t, int64_t> Known = {{0, AtStart}, {Weights.size(), AtEnd}};
  std::set<size_t> Failed;
  // Which cuts are tried must not depend on Jobs, or the answer would.
  for (;;) {
    std::vector<Move> Moves = movesAmong(Known);
    llvm::stable_sort(Moves, [](const Move &A, const Move &B) {
      return std::abs(A.Change) > std::abs(B.Change);
    });
    auto Open = to_vector<0>(
        make_filter_range(ArrayRef<Move>(Moves).take_front(MostMoves),
                          [](const Move &M) { return M.To != M.From + 1; }));
    // A move on its own is split in three, to keep two cores busy.
    unsigned Parts = Open.size() == 1 ? 3 : 2;
    std::vector<size_t> Tries;
    for (const Move &M : Open)
      for (unsigned I = 1; I != Parts; ++I)
        if (std::optional<size_t> Cut =
                cutWithin(M, double(I) / Parts, WeightBefore, Failed);
            Cut && !is_contained(Tries, *Cut))
          Tries.push_back(*Cut);
    if (Tries.empty() || Moves.size() > 2 * MostMoves)
      return movesAmong(Known);
    std::vector<std::optional<int64_t>> Values(Tries.size());
    runInParallel(Tries.size(), Jobs,
                  [&](size_t I, unsigned) { Values[I] = ValueAt(Tries[I]); });
    for (auto [Cut, Value] : zip(Tries, Values))
      if (Value)
        Known[Cut] = *Value;
      else
        Failed.insert(Cut);
  }
}

} // namespace irsummary
