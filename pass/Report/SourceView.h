//===- SourceView.h - A function in terms of its source ---------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SOURCEVIEW_H
#define IRSUMMARY_REPORT_SOURCEVIEW_H

#include "Model/Summary.h"
#include "Report/Table.h"

namespace irsummary {

/// " at codec.c:70", with the line of the function's own source if the code was
/// inlined. Empty if the location is unknown.
std::string describeLocation(const SourceMap &Map, const Location &At,
                             bool WithColumn = false);
/// A short name for \p Symbol, to stand within a sentence.
std::string nameInSentence(StringRef Symbol);
/// "cost 310, threshold 225", or the reason in words.
std::string describeRationale(const Rationale &Why);

/// What a call to \p Callee that does not return stands for, such as "bounds
/// check"; or else "call".
StringRef kindOfPanic(StringRef Callee);

/// A line on one loop or call of \p Map.
std::string describeSite(const SourceMap &Map, const SourceMap::Loop &L,
                         bool WithColumn = false);
std::string describeSite(const SourceMap &Map, const SourceMap::Operation &C,
                         bool WithColumn = false);

/// A line for each loop and call of \p S, and for the \p Rows largest functions
/// that were inlined.
Table sourceTable(const Summary &S, size_t Rows);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SOURCEVIEW_H
