//===- Shorten.h - Long names in little room --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SHORTEN_H
#define IRSUMMARY_REPORT_SHORTEN_H

#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

/// \p Text, ending in an ellipsis if it is wider than \p Width.
std::string cutEnd(StringRef Text, size_t Width);

/// How many bytes \p A and \p B start with in common.
size_t commonPrefix(StringRef A, StringRef B);

/// Fits each of \p Names into its width, so that different names still differ.
/// Template arguments and parameters go first, the innermost before the rest;
/// then namespaces and folders, the outermost first.
std::vector<std::string> shorten(ArrayRef<std::string> Names,
                                 ArrayRef<size_t> Widths);

inline std::vector<std::string> shorten(ArrayRef<std::string> Names,
                                        size_t Width) {
  return shorten(Names, std::vector<size_t>(Names.size(), Width));
}

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SHORTEN_H
