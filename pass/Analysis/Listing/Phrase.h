//===- Phrase.h - Part of a line of a listing -------------------*- C++ -*-===//
//
// What a listing shows and what it compares are not quite the same: a struct is
// shown by name but compared by its body, and a long string is shown in part
// but compared in full. So a phrase is built as text and as a hash at once.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_PHRASE_H
#define IRSUMMARY_ANALYSIS_LISTING_PHRASE_H

#include "Model/Listing.h"
#include "Support/Hash.h"
#include "llvm/ADT/StringExtras.h"

namespace llvm {
class StructType;
} // namespace llvm

namespace irsummary {

struct Phrase {
  /// A place in the text that names a local, which is a Value or an MDNode.
  struct Hole {
    const void *Target;
    unsigned Offset;
    Listing::Local::KindType Kind;
  };

  TextBuffer Text;
  uint64_t Shape = 0;
  SmallVector<Hole, 0> Holes;
  SmallVector<llvm::StructType *, 1> Structs; ///< Those that the text names.
  /// Whether it depends on something that a function pass may change.
  bool Transient = false;

  Phrase &operator<<(StringRef S) { return add(S, mix(0, S)); }
  template <size_t N> Phrase &operator<<(const char (&Literal)[N]) {
    Text << Literal;
    if constexpr (N <= sizeof(uint64_t))
      Shape = mixShort(Shape, StringRef(Literal, N - 1));
    else
      Shape = mix(Shape, StringRef(Literal, N - 1));
    return *this;
  }
  Phrase &operator<<(const Phrase &P) {
    for (Hole H : P.Holes) {
      H.Offset += Text.size();
      Holes.push_back(H);
    }
    if (!P.Structs.empty())
      Structs.append(P.Structs);
    Transient |= P.Transient;
    return add(P.Text.str(), P.Shape);
  }

  /// Appends text that stands for whatever hashes to \p Meaning.
  Phrase &add(StringRef Shown, uint64_t Meaning) {
    Text << Shown;
    Shape = mix(Shape, Meaning);
    return *this;
  }
  Phrase &number(int64_t N) {
    char Digits[20];
    char *End = std::to_chars(Digits, std::end(Digits), N).ptr;
    return add(StringRef(Digits, End - Digits), N);
  }
  Phrase &hole(const void *Target, Listing::Local::KindType Kind) {
    Holes.push_back({Target, static_cast<unsigned>(Text.size()), Kind});
    Shape = mix(Shape, Kind);
    Transient = true;
    return *this;
  }
  /// Appends \p S in quotes and escaped.
  Phrase &quoted(StringRef S);

  /// Appends ", " unless \p Index is that of the first item in a list.
  Phrase &comma(size_t Index) { return Index ? *this << ", " : *this; }

  /// Cuts text longer than \p Limit, and ends it with part of its hash so that
  /// different phrases still look different. Text with holes stays whole.
  void abbreviate(size_t Limit);

  /// Appends part of the hash to the text, as " #1a2b3c".
  void showDigest();

  void clear();
};

/// How many private constants or metadata nodes are followed, each from the one
/// before. This ends cycles and bounds the recursion.
inline constexpr unsigned LongestChain = 64;

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_PHRASE_H
