//===- Listing.h - A function's IR as a plain value -------------*- C++ -*-===//
//
// A listing is the lines that `opt -S` would print, with a hole wherever a line
// names something local to the function. A diff can then fill the holes of two
// listings with the same names. It holds no pointer, so its arrays can be
// copied bytewise to another process.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_LISTING_H
#define IRSUMMARY_MODEL_LISTING_H

#include "Model/Structure.h"

namespace irsummary {

struct Listing {
  /// Something whose name does not matter, only which lines refer to it.
  struct Local {
    enum KindType : unsigned { Value, Block, Scope, Domain, AccessGroup };
    KindType Kind = Value;
    Span Name;               ///< Without its sigil; empty if it has a number.
    unsigned Number = 0;     ///< For values and blocks, the one LLVM prints.
    unsigned Line = NoIndex; ///< The instruction or label that defines it.

    StringRef sigil() const;
  };
  /// A place in AllText where the name of a local belongs.
  struct Reference {
    unsigned Offset = 0;
    unsigned Local = 0;
  };
  struct Line {
    /// A hash of what the line means, apart from which locals it refers to.
    /// Compare this and not the text, which has names of types and globals.
    uint64_t Shape = 0;
    Span Text; ///< What follows "%x = ". A label has none.
    Span References;
    unsigned Result = NoIndex; ///< The local that it defines.
    unsigned Block = NoIndex;  ///< The label of the block that it is in.
  };
  /// A named struct type that the text mentions.
  struct Struct {
    uint64_t Shape = 0;
    Span Name, Body;
  };

  /// The `define` line, each block's label and instructions, and the closing
  /// brace. A switch has a line for each case. Empty for "no function".
  std::vector<Line> Lines;
  /// The arguments, then blocks and values in order, then metadata as it is
  /// first used. Functions that differ only in names have the same indices.
  std::vector<Local> Locals;
  std::vector<Struct> Structs;
  std::vector<Reference> AllReferences;
  std::string AllText;

  bool empty() const { return Lines.empty(); }
  StringRef text(Span S) const {
    return {AllText.data() + S.Begin, S.End - S.Begin};
  }
  ArrayRef<Reference> references(unsigned Index) const {
    Span S = Lines[Index].References;
    return {AllReferences.data() + S.Begin, S.End - S.Begin};
  }
  bool isLabel(unsigned Index) const { return Lines[Index].Block == Index; }

  /// Not so for a label, the signature, the closing brace or a switch's cases.
  bool startsInstruction(unsigned Index) const {
    const Line &L = Lines[Index];
    return L.Block != NoIndex && !isLabel(Index) &&
           text(L.Text).find_first_of(" ]") != 0;
  }

  /// Appends the name of a local as an operand has it, such as "%7".
  void spellLocal(TextBuffer &Out, unsigned Index) const;

  /// Appends a line without its newline. \p Spell appends the name of a local.
  void spellLine(TextBuffer &Out, unsigned Index,
                 function_ref<void(TextBuffer &, unsigned)> Spell) const;
};

/// Prints each of the lines, so that Lines[0] is line 1 of the output.
void printListing(raw_ostream &OS, const Listing &L);

} // namespace irsummary

#endif // IRSUMMARY_MODEL_LISTING_H
