//===- Hash.h - Hashes that are the same on every machine -------*- C++ -*-===//
//
// llvm::hash_value may differ from one run to the next, so it cannot be saved
// or decide an order. Saved fingerprints depend on these exact functions.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_SUPPORT_HASH_H
#define IRSUMMARY_SUPPORT_HASH_H

#include "Support/LLVM.h"
#include "llvm/Support/Endian.h"
#include <algorithm>
#include <numeric>
#include <vector>

namespace irsummary {

/// The hash of a sequence that hashes to \p Hash, followed by \p Value.
inline uint64_t mix(uint64_t Hash, uint64_t Value) {
  uint64_t X = (Hash + 1) * 0x9e3779b97f4a7c15 + Value;
  X = (X ^ (X >> 32)) * 0xd6e8feb86659fd93;
  return X ^ (X >> 29);
}

/// For text of fewer than eight bytes. Folds to one step for a literal.
inline uint64_t mixShort(uint64_t Hash, StringRef Text) {
  uint64_t Packed = Text.size();
  for (unsigned char C : Text)
    Packed = Packed << 8 | C;
  return mix(Hash, Packed);
}

inline uint64_t mix(uint64_t Hash, StringRef Text) {
  for (; Text.size() >= 8; Text = Text.drop_front(8))
    Hash = mix(Hash, llvm::support::endian::read64le(Text.data()));
  return mixShort(Hash, Text);
}

/// The hash of a growing sequence of numbers and texts.
class Hash {
public:
  Hash &add(uint64_t Value) {
    State = mix(State, Value);
    return *this;
  }
  Hash &add(StringRef Text) {
    State = mix(State, Text);
    return *this;
  }
  uint64_t value() const { return State; }

private:
  uint64_t State = 0;
};

/// Takes a third of the time for each number, but mixes too little for a long
/// sequence. Hash the parts of one item with it, and the items with a Hash.
class QuickHash {
public:
  explicit QuickHash(uint64_t First) : State(First) {}
  QuickHash &add(uint64_t Value) {
    State = (State + 1) * 0xd1342543de82ef95 + Value;
    return *this;
  }
  uint64_t value() const { return State; }

private:
  uint64_t State;
};

/// Sorts pairs that start with a hash. Those are evenly spread, so dealing them
/// into buckets first saves most of the comparisons.
template <typename HashT, typename T>
void sortByHash(std::vector<std::pair<HashT, T>> &Items) {
  uint64_t Largest = 0;
  for (const auto &Item : Items)
    Largest = std::max<uint64_t>(Largest, Item.first);
  unsigned Shift = 0;
  while (Shift != 63 && Largest >> Shift > Items.size() / 8)
    ++Shift;
  std::vector<size_t> Starts((Largest >> Shift) + 2);
  for (const auto &Item : Items)
    ++Starts[uint64_t(Item.first) >> Shift];
  std::partial_sum(Starts.begin(), Starts.end(), Starts.begin());
  std::vector<std::pair<HashT, T>> Dealt(Items.size());
  for (const auto &Item : Items)
    Dealt[--Starts[uint64_t(Item.first) >> Shift]] = Item;
  for (size_t B = 1; B != Starts.size(); ++B)
    std::sort(Dealt.begin() + Starts[B - 1], Dealt.begin() + Starts[B]);
  Items = std::move(Dealt);
}

template <typename... Ts> uint64_t hashOf(const Ts &...Values) {
  Hash H;
  (H.add(Values), ...);
  return H.value();
}

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_HASH_H
