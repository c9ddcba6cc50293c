//===- Opcodes.cpp - Opcodes, and lists of their counts -------------------===//

#include "Model/Opcodes.h"
#include <array>
#include <string_view>

using namespace llvm;

namespace irsummary {

static_assert(
    [] {
      for (unsigned I = 1; I != KnownOpcodeCount; ++I)
        if (std::string_view(KnownOpcodes[I - 1]) >= KnownOpcodes[I])
          return false;
      return true;
    }(),
    "compareOpcodes() needs the opcodes sorted");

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

void addOpcodes(OpcodeCounts &Result, const OpcodeCounts &A,
                const OpcodeCounts &B, int Factor) {
  Result.clear();
  auto I = A.begin(), J = B.begin();
  while (I != A.end() || J != B.end()) {
    int Order = I == A.end()   ? 1
                : J == B.end() ? -1
                               : compareOpcodes(I->Name, J->Name);
    StringRef Name = Order <= 0 ? I->Name : J->Name;
    int64_t Count = Order <= 0 ? I++->Count : 0;
    if (Order >= 0)
      Count += int64_t(Factor) * J++->Count;
    if (Count)
      Result.push_back({Name, static_cast<int>(Count)});
  }
}

int countOf(const OpcodeCounts &Opcodes, StringRef Name) {
  auto It = find_if(Opcodes, [&](auto &Op) { return Op.Name == Name; });
  return It == Opcodes.end() ? 0 : It->Count;
}

} // namespace irsummary
