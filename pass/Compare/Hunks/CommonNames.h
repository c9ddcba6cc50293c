//===- CommonNames.h - One set of names for two listings --------*- C++ -*-===//
//
// A local that has a partner goes by its old name on both sides. A new one
// keeps its own name if the old listing does not use it; otherwise it is %new1,
// %new2 and so on.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_COMPARE_HUNKS_COMMONNAMES_H
#define IRSUMMARY_COMPARE_HUNKS_COMMONNAMES_H

#include "Compare/Hunks/Pairing.h"

namespace irsummary {

class CommonNames {
public:
  explicit CommonNames(const Pairing &P);

  void spellOld(TextBuffer &Out, unsigned Local) const {
    P.Old.L.spellLocal(Out, Local);
  }
  void spellNew(TextBuffer &Out, unsigned Local) const;

private:
  const Pairing &P;
  /// For each new local, the number in its made-up name, or NoIndex.
  std::vector<unsigned> Numbers;
};

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_COMMONNAMES_H
