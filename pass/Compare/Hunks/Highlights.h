//===- Highlights.h - Changes that are hard to spot -------------*- C++ -*-===//
//
// A change can be lost in a long line, or be missing from the line altogether
// because it is in the body of a struct.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_HIGHLIGHTS_H
#define IRSUMMARY_COMPARE_HUNKS_HIGHLIGHTS_H

#include "Model/Listing.h"
#include "llvm/ADT/StringMap.h"

namespace irsummary {

/// \p Lines is an old and a new `define` line. Leaves out the function's string
/// attributes, such as "target-features", where both lines have the same.
std::string withoutCommonStringAttributes(StringRef Lines);

/// Explains the structs that have one name but two bodies.
class StructNotes {
public:
  StructNotes(const Listing &Old, const Listing &New);

  /// Appends a comment with the body of each such struct that the line names.
  void annotate(TextBuffer &Out, const Listing &L, unsigned Line) const;

private:
  const Listing &Old;
  llvm::StringMap<StringRef> OldBodies, NewBodies; ///< By name.
};

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_HIGHLIGHTS_H
