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
  auto Sum = [](unsigned A, unsigned B) {
    return A + std::min(B, ~A);
  }; // Saturates.
  auto Max = [](unsigned A, unsigned B) { return std::max(A, B); };
#define METRIC(FIELD, KEY, LABEL, COMBINE, SINCE)                              \
  FIELD = COMBINE(FIELD, Other.FIELD);
#include "Model/Metrics.def"
  Schema = std::min(Schema, Other.Schema);
  return *this;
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
