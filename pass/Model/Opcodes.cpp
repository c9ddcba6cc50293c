//===- Opcodes.cpp - The opcodes that LLVM is known to have ---------------===//

#include "Model/Opcodes.h"
#include <array>
#include <string_view>

using namespace llvm;

namespace irsummary {

static constexpr auto Lengths = [] {
  std::array<uint8_t, KnownOpcodeCount> Result{};
  for (unsigned I = 0; I != KnownOpcodeCount; ++I)
    Result[I] = std::string_view(KnownOpcodes[I]).size();
  return Result;
}();

StringRef knownOpcode(unsigned Number) {
  return {KnownOpcodes[Number], Lengths[Number]};
}

StringRef findOpcode(StringRef Name) {
  const auto *Found = partition_point(
      KnownOpcodes, [&](StringRef Known) { return Known < Name; });
  return Found != std::end(KnownOpcodes) && Name == *Found ? *Found
                                                           : StringRef();
}

} // namespace irsummary
