//===- Hash.h - Hashes that are the same on every machine -------*- C++ -*-===//
//
// llvm::hash_value may differ from one run to the next, so it cannot be saved.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_SUPPORT_HASH_H
#define IRSUMMARY_SUPPORT_HASH_H

#include "Support/LLVM.h"
#include "llvm/Support/xxhash.h"

namespace irsummary {

inline uint64_t hashText(StringRef Text) { return llvm::xxHash64(Text); }

/// Hashes a sequence of numbers, at one multiplication each.
class Hash {
public:
  Hash &add(uint64_t Value) {
    // The two halves of a full product depend on every bit of both factors.
    constexpr uint64_t Odd = 0x9E3779B97F4A7C15;
    __uint128_t Product = __uint128_t(State ^ Value) * Odd;
    State = (uint64_t(Product) ^ uint64_t(Product >> 64)) + Odd;
    return *this;
  }
  Hash &add(StringRef Text) { return add(hashText(Text)); }
  uint64_t value() const { return State; }

private:
  uint64_t State = 0x243F6A8885A308D3;
};

template <typename... Ts> uint64_t hashOf(const Ts &...Values) {
  Hash H;
  (H.add(Values), ...);
  return H.value();
}

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_HASH_H
