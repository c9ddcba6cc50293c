//===- TextBuffer.h - A string that is quick to append to -------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_TEXTBUFFER_H
#define IRSUMMARY_SUPPORT_TEXTBUFFER_H

#include "Support/LLVM.h"
#include <charconv>
#include <cstring>

namespace irsummary {

/// Collects text that is made of many tiny pieces. A raw_ostream over a string
/// makes a virtual call for each piece, which costs as much as walking the IR.
class TextBuffer {
public:
  TextBuffer &operator<<(StringRef S) {
    if (!S.empty())
      std::memcpy(extend(S.size()), S.data(), S.size());
    return *this;
  }
  template <size_t N> TextBuffer &operator<<(const char (&Literal)[N]) {
    std::memcpy(extend(N - 1), Literal, N - 1);
    return *this;
  }
  TextBuffer &operator<<(char C) {
    *extend(1) = C;
    return *this;
  }
  TextBuffer &operator<<(unsigned N) {
    constexpr size_t MaxDigits = 10;
    char *First = extend(MaxDigits);
    Bytes.truncate(std::to_chars(First, Bytes.end(), N).ptr - Bytes.data());
    return *this;
  }

  StringRef str() const { return {Bytes.data(), Bytes.size()}; }
  size_t size() const { return Bytes.size(); }
  void clear() { Bytes.clear(); }
  void truncate(size_t Size) { Bytes.truncate(Size); }

private:
  char *extend(size_t N) {
    Bytes.resize_for_overwrite(Bytes.size() + N);
    return Bytes.end() - N;
  }

  SmallVector<char, 0> Bytes;
};

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_TEXTBUFFER_H
