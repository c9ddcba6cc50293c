//===- Highlights.cpp - Changes that are hard to spot ---------------------===//

#include "Compare/Hunks/Highlights.h"
#include "Compare/Hunks/Tokens.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace irsummary {

/// The function's string attributes in \p Line, each with the space before it.
static SmallVector<StringRef, 16> stringAttributesOf(StringRef Line) {
  SmallVector<StringRef, 16> Found;
  int Depth = 0;
  bool AfterParameters = false;
  while (!Line.empty()) {
    StringRef Token = takeToken(Line);
    Depth += (Token == "(") - (Token == ")");
    AfterParameters |= Token == ")";
    if (Depth || !AfterParameters)
      continue;
    if (Token == "section" || Token == "partition" || Token == "gc" ||
        Token.front() == '!' || Token == ";")
      break;
    if (Token.front() != '"')
      continue;
    if (Line.consume_front("="))
      takeToken(Line);
    Found.emplace_back(Token.data() - 1, Line.data() - Token.data() + 1);
  }
  return Found;
}

std::string withoutCommonStringAttributes(StringRef Lines) {
  auto [OldLine, NewLine] = Lines.split('\n');
  SmallVector<StringRef, 16> Old = stringAttributesOf(OldLine),
                             New = stringAttributesOf(NewLine);
  std::string Result;
  const char *Done = Lines.begin();
  auto LeaveOut = [&](ArrayRef<StringRef> These, ArrayRef<StringRef> Others) {
    StringSet<> Common;
    for (StringRef Attribute : Others)
      Common.insert(Attribute);
    for (StringRef Attribute : These)
      if (Common.contains(Attribute)) {
        Result.append(Done, Attribute.begin());
        Done = Attribute.end();
      }
  };
  LeaveOut(Old, New);
  LeaveOut(New, Old);
  return Result.append(Done, Lines.end());
}

StructNotes::StructNotes(const Listing &Old, const Listing &New) : Old(Old) {
  StringMap<const Listing::Struct *> ByName;
  for (const Listing::Struct &S : Old.Structs)
    ByName[Old.text(S.Name)] = &S;
  for (const Listing::Struct &S : New.Structs) {
    StringRef Name = New.text(S.Name);
    const Listing::Struct *Namesake = ByName.lookup(Name);
    if (Namesake && Namesake->Shape != S.Shape) {
      OldBodies[Name] = Old.text(Namesake->Body);
      NewBodies[Name] = New.text(S.Body);
    }
  }
}

void StructNotes::annotate(TextBuffer &Out, const Listing &L,
                           unsigned Line) const {
  const StringMap<StringRef> &Bodies = &L == &Old ? OldBodies : NewBodies;
  if (Bodies.empty())
    return;
  StringSet<> Shown;
  for (StringRef Text = L.text(L.Lines[Line].Text); !Text.empty();) {
    StringRef Token = takeToken(Text);
    if (Bodies.count(Token) && Shown.insert(Token).second)
      Out << " ; " << Token << " = type " << Bodies.lookup(Token);
  }
}

} // namespace irsummary
