//===- Hunk.h - One difference between two listings -------------*- C++ -*-===//
//
// Hunks turn the printed old listing into the new one in two steps. First each
// move, in order, takes a range of lines and puts it after another line. Then
// each edit replaces consecutive lines of the result. A line keeps the number
// that it had in the old listing throughout, and headings end with the numbers:
//
//   block %7, moved after %3 (lines 20-25 after 41)
//   block for.body (line 12)
//
// Two things in a changed line are for the reader alone. A `define` line leaves
// out the string attributes that stay the same, and a comment gives the body of
// a struct whose name has stayed the same while its body has not.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_HUNK_H
#define IRSUMMARY_MODEL_HUNK_H

#include <string>

namespace irsummary {

struct Hunk {
  std::string Heading;
  /// Each starts with ' ', '-' or '+', and ends with a newline. A move has only
  /// its first line, as context.
  std::string Lines;

  /// The number in the old listing, from 1, of the first line that is not a
  /// '+'. It is 0 if the function is new.
  unsigned Line = 0;
  /// For a move, the last line moved and the line that they go after; else 0.
  unsigned LastLine = 0, After = 0;

  bool isMove() const { return After != 0; }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_HUNK_H
