//===- Metrics.cpp - The numbers that describe a function -----------------===//

#include "Model/Metrics.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

bool Metrics::operator==(const Metrics &Other) const {
  static_assert(std::has_unique_object_representations_v<Metrics>);
  return std::memcmp(this, &Other, sizeof(Metrics)) == 0;
}

Metrics &Metrics::operator+=(const Metrics &Other) {
  for (const MetricInfo &Info : AllMetrics) {
    unsigned &Mine = this->*Info.Field, Theirs = Other.*Info.Field;
    Mine = Info.Combine == MetricInfo::Sum ? SaturatingAdd(Mine, Theirs)
                                           : std::max(Mine, Theirs);
  }
  Schema = std::min(Schema, Other.Schema);
  return *this;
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

Counts &Counts::operator+=(const Counts &Other) {
  Metrics::operator+=(Other);
  // A running total soon has every opcode, so this seldom moves anything.
  auto Mine = Opcodes.begin();
  for (const OpcodeCount &Theirs : Other.Opcodes) {
    while (Mine != Opcodes.end() && compareOpcodes(Mine->Name, Theirs.Name) < 0)
      ++Mine;
    if (Mine == Opcodes.end() || compareOpcodes(Mine->Name, Theirs.Name))
      Mine = Opcodes.insert(Mine, {Theirs.Name, 0});
    Mine->Count = static_cast<int>(std::clamp<int64_t>(
        int64_t(Mine->Count) + Theirs.Count, -INT32_MAX, INT32_MAX));
  }
  return *this;
}

Error Measure::requireKnownIn(const Metrics &M, StringRef Where) const {
  if (!Info || Info->isKnownIn(M))
    return Error::success();
  return makeError(key() + " is unknown in " + Where +
                   ", which an older ir-summary saved; refresh those records");
}

Expected<Measure> Measure::parse(StringRef Name) {
  std::string Valid;
  for (const MetricInfo &Info : AllMetrics) {
    if (Info.Key == Name)
      return Measure(Info);
    Valid += Info.Key.str() + ", ";
  }
  if (StringRef Opcode = findOpcode(Name); !Opcode.empty()) {
    Measure Result;
    Result.Info = nullptr;
    Result.Opcode = Opcode;
    return Result;
  }
  return makeError("unknown metric '" + Name + "'; valid metrics: " + Valid +
                   "or an opcode such as load");
}

} // namespace irsummary
