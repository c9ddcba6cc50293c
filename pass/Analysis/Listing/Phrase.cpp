//===- Phrase.cpp - Part of a line of a listing ---------------------------===//

#include "Analysis/Listing/Phrase.h"

using namespace llvm;

namespace irsummary {

Phrase &Phrase::quoted(StringRef S) {
  auto IsPlain = [](char C) { return isPrint(C) && C != '"' && C != '\\'; };
  if (all_of(S, IsPlain))
    return *this << "\"" << S << "\"";
  SmallString<128> Escaped;
  raw_svector_ostream OS(Escaped);
  printEscapedString(S, OS);
  return *this << "\"" << Escaped << "\"";
}

void Phrase::abbreviate(size_t Limit) {
  if (Text.size() <= Limit || !Holes.empty())
    return;
  // Close what the cut leaves open, so that the line can still be parsed.
  StringRef Kept = Text.str().take_front(Limit);
  SmallString<16> Closers;
  for (char C : Kept) {
    size_t Opener = StringRef("\"([{<").find(C);
    if (!Closers.empty() && Closers.back() == C)
      Closers.pop_back();
    else if (Opener != StringRef::npos && !endsWith(Closers, "\""))
      Closers.push_back("\")]}>"[Opener]);
  }
  if (!endsWith(Closers, "\""))
    Kept = Kept.take_front(Kept.rfind(' ') + 1);
  std::reverse(Closers.begin(), Closers.end());
  TextBuffer Short;
  Short << Kept << "..." << Closers;
  Text = std::move(Short);
  showDigest();
}

void Phrase::showDigest() {
  Text << " #";
  for (unsigned Shift = 0; Shift != 24; Shift += 4)
    Text << hexdigit((Shape >> Shift) & 15, /*LowerCase=*/true);
}

void Phrase::clear() {
  Text.clear();
  Holes.clear();
  Structs.clear();
  Shape = 0;
  Transient = false;
}

} // namespace irsummary
