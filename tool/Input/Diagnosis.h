//===- Diagnosis.h - Files that are mistaken for IR -------------*- C++ -*-===//
//
// A parser can only say where it stopped. These recognise the files that users
// commonly mistake for IR, and say what to do with them.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_DIAGNOSIS_H
#define IRSUMMARY_TOOL_INPUT_DIAGNOSIS_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

/// The program that unpacks \p Bytes; empty if they are not compressed.
StringRef decompressorFor(StringRef Bytes);

/// Why \p Text, which starts with "[", is neither IR nor records.
std::string describeJSONArray(StringRef Text);

/// Why \p Text, which did not parse, may not be IR at all; empty if unknown.
std::string whyNotIR(StringRef Text);

/// What to do if \p Text names an LLVM newer than ours right after \p Marker;
/// otherwise empty.
std::string adviceIfNewer(StringRef Text, StringRef Marker);

/// How deep brackets may nest in IR text. LLVM's parser recurses on them; real
/// input stays below 100.
inline constexpr unsigned DeepestNesting = 1000;

/// Whether brackets outside strings and comments nest deeper than that.
bool nestsTooDeep(StringRef Text);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_DIAGNOSIS_H
