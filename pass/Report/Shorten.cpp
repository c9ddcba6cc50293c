//===- Shorten.cpp - Long names in little room ----------------------------===//

#include "Report/Shorten.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <map>

using namespace llvm;

namespace irsummary {

constexpr StringLiteral Ellipsis = "\u2026";

static bool isContinuation(char C) { return (C & 0xC0) == 0x80; }

/// As much of the start of \p Text as fits, in whole characters.
static StringRef front(StringRef Text, size_t Width) {
  size_t End = std::min(Text.size(), Width + 2 * Ellipsis.size());
  while (End && ((End < Text.size() && isContinuation(Text[End])) ||
                 columnsOf(Text.take_front(End)) > Width))
    --End;
  return Text.take_front(End);
}

static StringRef back(StringRef Text, size_t Width) {
  Text = Text.take_back(Width + 2 * Ellipsis.size());
  while (!Text.empty() &&
         (isContinuation(Text.front()) || columnsOf(Text) > Width))
    Text = Text.drop_front();
  return Text;
}

std::string cutEnd(StringRef Text, size_t Width) {
  return columnsOf(Text) <= Width ? Text.str()
                                  : (front(Text, Width - 1) + Ellipsis).str();
}

/// \p Name with whatever lies within more than \p Keep brackets left out, but
/// for the whole words among the first \p Spare bytes of each such part.
static std::string folded(StringRef Name, unsigned Keep, size_t Spare = 0) {
  size_t Start = 0; // Of the part that is being left out.
  auto Abridged = [&](StringRef Part) {
    if (Part.size() <= Spare)
      return Part.str();
    size_t End = Part.take_front(Spare + 1).find_last_of(",<(");
    return (End == StringRef::npos ? "" : Part.take_front(End + 1).str()) +
           Ellipsis.str();
  };
  std::string Result;
  unsigned Depth = 0;
  for (size_t I = 0; I != Name.size(); ++I) {
    char C = Name[I];
    if (C != '<' && C != '>' && C != '(' && C != ')') {
      if (Depth <= Keep)
        Result += C;
      continue;
    }
    StringRef Before = Name.take_front(I);
    // A Rust path can start with "<T as Trait>", which says the most.
    bool IsBracket = I && !endsWith(Before.rtrim("<>=-"), "operator") &&
                     Before.back() != '-';
    // So does what follows a name, as in "f(int) (.cold)" or "f.c (pic)".
    if (!Depth && endsWith(Before, " ") && C == '(' &&
        !startsWith(Name.substr(I), "(anonymous"))
      IsBracket = false;
    bool Closes = IsBracket && Depth && (C == '>' || C == ')');
    Depth -= Closes;
    if (Closes && Depth == Keep)
      Result += Abridged(Name.slice(Start, I));
    if (Depth <= Keep)
      Result += C;
    if (IsBracket && (C == '<' || C == '(') && Depth++ == Keep)
      Start = I + 1;
  }
  return Depth > Keep ? Result + Ellipsis.str() : Result;
}

/// \p Name without as many namespaces or folders as save \p Excess columns.
static std::string unscoped(StringRef Name, ptrdiff_t Excess) {
  std::string Result;
  while (Excess > 0 && !Name.empty()) {
    StringRef Word = Name.take_while(
        [](char C) { return isAlnum(C) || StringRef("_.-").contains(C); });
    Name = Name.drop_front(Word.size());
    size_t Separator = startsWith(Name, "::") ? 2 : startsWith(Name, "/");
    if (!Separator || (Word.empty() && !Result.empty())) {
      Result += Word.str() + Name.take_front().str();
      Name = Name.substr(1);
      continue;
    }
    Name = Name.drop_front(Separator);
    Excess -= Word.size() + Separator;
    if (!endsWith(Result, Ellipsis)) {
      Result += Ellipsis;
      ++Excess;
    }
  }
  return Result + Name.str();
}

static std::string fit(StringRef Name, size_t Width) {
  std::string Result = Name.str();
  for (unsigned Keep = 3; columnsOf(Result) > Width && Keep-- > 0;) {
    Result = folded(Name, Keep);
    if (columnsOf(Result) <= Width)
      // Folding a whole level can leave much of the width unused.
      for (size_t Spare = 0, Step = 64; Step >= 4; Step /= 2)
        if (std::string Longer = folded(Name, Keep, Spare + Step);
            columnsOf(Longer) <= Width) {
          Result = std::move(Longer);
          Spare += Step;
        }
  }
  if (columnsOf(Result) > Width)
    Result = join(split(Result, "[abi:cxx11]"), "");
  if (columnsOf(Result) > Width)
    Result = unscoped(Result, columnsOf(Result) - Width);
  if (columnsOf(Result) <= Width)
    return Result;
  // The end of a qualified name says more than its start, but for Rust's "<T".
  bool KeepStart = Result == Name || startsWith(Result, "<");
  StringRef Head = front(Result, KeepStart ? (Width - 1) / 4 : 0);
  Head.consume_back(Ellipsis);
  StringRef Tail = back(Result, Width - 1 - columnsOf(Head));
  Tail.consume_front(Ellipsis);
  return (Head + Ellipsis + Tail).str();
}

size_t commonPrefix(StringRef A, StringRef B) {
  return std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first -
         A.begin();
}

/// \p Name shortened further, followed by the word of it at or after \p At.
static std::string withExcerpt(StringRef Name, size_t At, size_t Width) {
  auto InWord = [](char C) { return isAlnum(C) || C == '_' || !isASCII(C); };
  size_t Room = Width / 2 - 2, Start = At;
  while (Start && At - Start < Room / 2 && InWord(Name[Start - 1]))
    --Start;
  while (Start && Start < Name.size() && isContinuation(Name[Start]))
    --Start;
  StringRef Rest = Name.substr(At).drop_until(InWord).drop_while(InWord);
  std::string Excerpt = cutEnd(Name.substr(Start).drop_back(Rest.size()).str() +
                                   (Rest.empty() ? "" : Ellipsis.str()),
                               Room);
  return fit(Name, Width - columnsOf(Excerpt) - 2) + " " + Ellipsis.str() +
         Excerpt;
}

std::vector<std::string> shorten(ArrayRef<std::string> Names,
                                 ArrayRef<size_t> Widths) {
  // A name that comes several times has one label. The map also sorts them.
  struct Label {
    size_t Width;
    std::string Text = {};
  };
  std::map<StringRef, Label> Labels;
  for (auto [Name, Width] : zip(Names, Widths)) {
    size_t &Least = Labels.try_emplace(Name, Label{Width}).first->second.Width;
    Least = std::min(Least, Width);
  }
  StringMap<std::vector<StringRef>> Alike;
  for (auto &[Name, L] : Labels)
    if (L.Text = fit(Name, L.Width); L.Text != Name)
      Alike[L.Text].push_back(Name);

  // Show where each name parts from the one most like it.
  for (const auto &Entry : Alike)
    for (size_t G = 0, Size = Entry.second.size(); G != Size && Size > 1; ++G) {
      ArrayRef<StringRef> Group = Entry.second;
      size_t At = 0;
      for (size_t Other : {G - 1, G + 1})
        if (Other < Size) // Below 0, it wraps around.
          At = std::max(At, commonPrefix(Group[G], Group[Other]));
      Label &L = Labels.at(Group[G]);
      L.Text = withExcerpt(Group[G], At, L.Width);
    }
  // As a last resort, number them. The end of a label is what tells most.
  StringSet<> Taken;
  StringMap<unsigned> Repeats;
  for (auto &[Name, L] : Labels)
    for (std::string Plain = L.Text;
         L.Text != Name && !Taken.insert(L.Text).second;) {
      std::string Number = " #" + utostr(++Repeats[Plain] + 1);
      size_t Room = L.Width - std::min(Number.size(), L.Width - 1);
      L.Text = (columnsOf(Plain) <= Room
                    ? Plain
                    : (Ellipsis + back(Plain, Room - 1)).str()) +
               Number;
    }

  std::vector<std::string> Result;
  Result.reserve(Names.size());
  for (const std::string &Name : Names)
    Result.push_back(Labels.at(Name).Text);
  return Result;
}

} // namespace irsummary
