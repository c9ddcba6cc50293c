//===- RecordLine.cpp - One line of JSON Lines ----------------------------===//

#include "Report/RecordLine.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

/// JSON holds only UTF-8. Any other name is written as LLVM spells it, in
/// quotes, so that it reads back exactly.
static json::Value nameValue(StringRef Name) {
  if (json::isUTF8(Name) && !startsWith(Name, "\""))
    return Name;
  TextBuffer Spelt;
  spellName(Spelt, Name);
  return Spelt.str().str();
}

RecordLine::RecordLine(raw_ostream &OS, StringRef Kind, unsigned Schema)
    : OStream(OS), Out(OS) {
  objectBegin();
  attribute("schema", Schema);
  attribute("kind", Kind);
}

RecordLine::~RecordLine() {
  objectEnd();
  Out << '\n';
}

RecordLine::RecordLine(raw_ostream &OS, StringRef Kind, const Origin &From)
    : RecordLine(OS, Kind, From.Schema) {
  name("module", From.Module);
  nameIfAny("variant", From.Variant);
  nameIfAny("label", From.Label);
  if (From.Ordinal != 1)
    attribute("probe", From.Ordinal);
  nameIfAny("stage", nameOf(From.LTOStage));
}

void RecordLine::name(StringRef Key, StringRef Name) {
  attribute(Key, nameValue(Name));
}

void RecordLine::nameIfAny(StringRef Key, StringRef Name) {
  if (!Name.empty())
    name(Key, Name);
}

void RecordLine::names(StringRef Key, ArrayRef<std::string> Names) {
  attributeArray(Key, [&] {
    for (const std::string &Name : Names)
      value(nameValue(Name));
  });
}

void RecordLine::flag(StringRef Key, bool IsSet) {
  if (IsSet)
    attribute(Key, true);
}

void RecordLine::fingerprint(StringRef Key, Fingerprint Print) {
  if (!Print.isKnown())
    return;
  SmallString<48> Text;
  auto Add = [&](uint64_t Word) {
    for (int Shift = 60; Shift >= 0; Shift -= 4)
      Text += hexdigit(Word >> Shift & 15, /*LowerCase=*/true);
  };
  Add(Print.Code);
  Add(Print.Hints);
  if (Print.Ranks || Print.Numbers)
    Add(uint64_t(Print.Ranks) << 32 | Print.Numbers);
  attribute(Key, Text.str());
}

void RecordLine::metrics(StringRef Key, const Metrics *M) {
  if (!M)
    return attribute(Key, nullptr);
  // Most of a trace's bytes are these, and their keys need no escaping.
  attributeBegin(Key);
  rawValue([&](raw_ostream &OS) {
    char Separator = '{';
    for (const MetricInfo &Info : AllMetrics) {
      if (!Info.isKnownIn(*M))
        continue;
      char Digits[16],
          *End = std::to_chars(Digits, std::end(Digits), M->*Info.Field).ptr;
      OS << std::exchange(Separator, ',') << '"' << Info.Key
         << "\":" << StringRef(Digits, End - Digits);
    }
    OS << '}';
  });
  attributeEnd();
}

void RecordLine::hunks(ArrayRef<Hunk> Hunks) {
  if (Hunks.empty())
    return;
  attributeArray("hunks", [&] {
    for (const Hunk &H : Hunks)
      object([&] {
        attribute("heading", StringRef(H.Heading));
        attribute("text", StringRef(H.Lines));
        attribute("line", H.Line);
        if (H.isMove()) {
          attribute("last_line", H.LastLine);
          attribute("moved_after", H.After);
        }
      });
  });
}

void RecordLine::opcodes(StringRef Key, const OpcodeCounts &Opcodes) {
  attributeObject(Key, [&] {
    for (const OpcodeCount &Op : Opcodes)
      attribute(Op.Name, Op.Count);
  });
}

} // namespace irsummary
