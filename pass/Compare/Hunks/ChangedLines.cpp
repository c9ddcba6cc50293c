//===- ChangedLines.cpp - What became of each line of a diff --------------===//

#include "Compare/Hunks/ChangedLines.h"
#include "Compare/Hunks/Tokens.h"
#include "Support/Hash.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace irsummary {

/// Whether \p Token is a value, a block, a struct, or metadata such as "!s1".
static bool isLocal(StringRef Token) {
  return Token.front() == '%' ||
         (Token.front() == '!' && isDigit(Token.back()));
}

static bool isGlobalOrConstant(StringRef Token) {
  // An intrinsic's name says what is done, as an opcode does.
  if (Token.front() == '@')
    return !startsWith(Token, "@llvm.");
  return isDigit(Token.front()) || StringRef("\"#-$").contains(Token.front()) ||
         Token == "true" || Token == "false" || Token == "null";
}

static void skipParentheses(StringRef &Text) {
  int Depth = 0;
  do {
    StringRef Token = takeToken(Text);
    Depth += (Token == "(") - (Token == ")");
  } while (Depth && !Text.empty());
}

SmallVector<uint64_t, 32> hashTokens(StringRef Text, Mask Masked) {
  SmallVector<uint64_t, 32> Hashes;
  if (endsWith(Text, ":"))
    return Hashes; // A label is nothing but a name.
  while (!Text.empty()) {
    StringRef Token = takeToken(Text);
    // The key of a string attribute is its name, and not a constant.
    bool IsKey = Token.front() == '"' && startsWith(Text, "=");
    if (isLocal(Token)) {
      Token = "%";
    } else if (Masked == Mask::NamesAndConstants && !IsKey &&
               isGlobalOrConstant(Token)) {
      if (Token == "@" && !Text.empty())
        skipParentheses(Text); // The contents of a private constant.
      Token = "0";
    }
    if (Token != " ")
      Hashes.push_back(mix(0, Token));
  }
  return Hashes;
}

uint64_t hashAll(ArrayRef<uint64_t> Hashes) {
  uint64_t All = 0;
  for (uint64_t Hash : Hashes)
    All = mix(All, Hash);
  return All;
}

/// Passes often drop metadata from an instruction that they move.
static StringRef withoutMetadata(StringRef Text) {
  return Text.split(", !").first;
}

static ChangedLine::FateType fateOf(const ChangedLine &Old,
                                    const ChangedLine &New) {
  auto AreAlike = [](StringRef A, StringRef B) {
    return hashTokens(A, Mask::Locals) == hashTokens(B, Mask::Locals);
  };
  if (Old.Text == New.Text ||
      (Old.InRun != New.InRun &&
       AreAlike(withoutMetadata(Old.Text), withoutMetadata(New.Text))))
    return ChangedLine::Moved;
  if (AreAlike(Old.Text, New.Text))
    return ChangedLine::NewOperands;
  return opcodeOf(Old.Text) == opcodeOf(New.Text) ? ChangedLine::Edited
                                                  : ChangedLine::Replaced;
}

/// Makes partners of the '-' and '+' lines that have the same nonzero key.
static void findPartners(MutableArrayRef<ChangedLine> Lines,
                         function_ref<uint64_t(const ChangedLine &)> KeyOf) {
  // The shift keeps clear of the keys that DenseMap reserves.
  DenseMap<uint64_t, SmallVector<ChangedLine *, 1>> Removed;
  for (ChangedLine &Old : reverse(Lines))
    if (!Old.IsAdded && !Old.Partner)
      if (uint64_t Key = KeyOf(Old))
        Removed[Key >> 1].push_back(&Old);
  for (ChangedLine &New : Lines) {
    if (Removed.empty() || !New.IsAdded || New.Partner)
      continue;
    auto It = Removed.find(KeyOf(New) >> 1);
    if (It == Removed.end() || It->second.empty())
      continue;
    ChangedLine &Old = *It->second.pop_back_val();
    Old.Partner = &New;
    New.Partner = &Old;
    Old.Fate = New.Fate = fateOf(Old, New);
  }
}

std::vector<ChangedLine> findChangedLines(ArrayRef<Hunk> Hunks) {
  std::vector<ChangedLine> Lines;
  unsigned Run = 0;
  for (unsigned I = 0; I != Hunks.size(); ++I, ++Run)
    for (StringRef Rest = Hunks[I].Lines, Line; !Rest.empty();) {
      std::tie(Line, Rest) = Rest.split('\n');
      if (Line.front() == ' ') {
        ++Run;
        continue;
      }
      StringRef Text = Line.drop_front().ltrim(), Result;
      if (startsWith(Text, "%")) {
        Result = takeToken(Text);
        Text.consume_front(" = ");
      }
      Lines.push_back({Result, Text, Line.front() == '+', I, Run});
    }

  findPartners(Lines, [](const ChangedLine &L) -> uint64_t {
    if (!L.Result.empty())
      return mix(0, L.Result);
    // Equal branches are common, and seldom related.
    StringRef Opcode = opcodeOf(L.Text);
    return Opcode == "store" || Opcode == "call"
               ? mix(0, withoutMetadata(L.Text))
               : 0;
  });
  findPartners(Lines, [](const ChangedLine &L) -> uint64_t {
    return L.Result.empty() ? mix(L.InRun, opcodeOf(L.Text)) : 0;
  });
  return Lines;
}

} // namespace irsummary
