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

/// Tells most opcodes apart without a loop over \p Name, which is not empty.
static constexpr size_t slotOf(std::string_view Name) {
  return (Name.size() * 61 + uint8_t(Name.front()) * 37 +
          uint8_t(Name[Name.size() / 2]) * 11 + uint8_t(Name.back()) * 5) %
         1024;
}

/// An open hash table of each opcode's number plus one.
static constexpr auto Slots = [] {
  std::array<uint8_t, 1024 + KnownOpcodeCount> Result{};
  for (unsigned I = 0; I != KnownOpcodeCount; ++I) {
    size_t Slot = slotOf(KnownOpcodes[I]);
    while (Result[Slot])
      ++Slot;
    Result[Slot] = I + 1;
  }
  return Result;
}();

StringRef findOpcode(StringRef Name) {
  if (!Name.empty())
    for (size_t Slot = slotOf({Name.data(), Name.size()}); Slots[Slot]; ++Slot)
      if (StringRef Known = knownOpcode(Slots[Slot] - 1); Known == Name)
        return Known;
  return {};
}

} // namespace irsummary
