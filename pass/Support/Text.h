//===- Text.h - Words and names for people to read --------------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_TEXT_H
#define IRSUMMARY_SUPPORT_TEXT_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

/// "1 loop", "2 loops".
std::string plural(int64_t N, StringRef Noun);

/// "+3", "-3", "0".
std::string withSign(int64_t N);

/// "12.3%" for 0.123.
std::string percent(double Share, int Decimals = 1);

/// What \p Print prints. Through a buffer, which a raw_string_ostream lacks.
std::string printed(function_ref<void(raw_ostream &)> Print);

/// The first \p Most of \p Items, then how many more there are.
std::string listSome(ArrayRef<std::string> Items, size_t Most);

/// \p S with each byte that a terminal could obey, or that is not UTF-8,
/// written as LLVM's \\XX escape.
std::string printable(StringRef S);

/// The terminal columns that printable text takes.
size_t columnsOf(StringRef S);

/// How deep brackets may nest in IR text and records. LLVM's parsers recurse
/// on them; real input stays below 100.
inline constexpr unsigned DeepestNesting = 1000;

/// Whether brackets outside strings and comments nest deeper than that.
bool nestsTooDeep(StringRef Text);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_TEXT_H
