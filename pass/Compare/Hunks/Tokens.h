//===- Tokens.h - The words of a printed line -------------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_HUNKS_TOKENS_H
#define IRSUMMARY_COMPARE_HUNKS_TOKENS_H

#include "Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"

namespace irsummary {

/// Removes the first token from \p Text and returns it. A token is a word, a
/// number, a string, a name with its sigil, or any other single character.
inline StringRef takeToken(StringRef &Text) {
  assert(!Text.empty() && "no token is left");
  auto IsInWord = [](char C) {
    return llvm::isAlnum(C) || C == '.' || C == '_' || C == '-' || C == '+';
  };
  char First = Text.front();
  size_t End = First == '%' || First == '@' || First == '!' || First == '#' ||
               First == '$';
  if (End != Text.size() && Text[End] == '"')
    End = std::min(Text.find('"', End + 1), Text.size() - 1) + 1;
  else
    while (End != Text.size() && IsInWord(Text[End]))
      ++End;
  StringRef Token = Text.take_front(std::max<size_t>(End, 1));
  Text = Text.drop_front(Token.size());
  return Token;
}

/// The first word of an instruction that has no "%x = ", other than `tail`.
inline StringRef opcodeOf(StringRef Instruction) {
  Instruction.consume_front("tail ");
  return Instruction.split(' ').first;
}

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_TOKENS_H
