//===- Text.h - Words and names for people to read --------------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_TEXT_H
#define IRSUMMARY_SUPPORT_TEXT_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// "1 loop", "2 loops".
std::string plural(int64_t N, StringRef Noun);

/// "+3", "-3", "0".
std::string withSign(int64_t N);

/// "12.3" for 12.34.
std::string decimal(double Value, int Decimals = 1);

/// "12.3%" for 0.123.
std::string percent(double Share, int Decimals = 1);

/// Returns what \p Print prints. Faster than a bare raw_string_ostream, which
/// is unbuffered.
std::string printed(function_ref<void(raw_ostream &)> Print);

/// Joins those of \p Parts that are not empty.
std::string joinParts(ArrayRef<std::string> Parts, StringRef Separator);

/// The first \p Most of \p Items, then how many more there are.
std::string listSome(ArrayRef<std::string> Items, size_t Most);

/// \p S with each byte that a terminal could obey, or that is not UTF-8,
/// written as LLVM's \\XX escape.
std::string printable(StringRef S);

/// The terminal columns that printable text takes.
size_t columnsOf(StringRef S);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_TEXT_H
