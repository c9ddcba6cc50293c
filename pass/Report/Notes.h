//===- Notes.h - What to say beside a result --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_NOTES_H
#define IRSUMMARY_REPORT_NOTES_H

#include "Model/Summary.h"
#include "Support/FunctionFilter.h"

namespace irsummary {

/// Writes "ir-summary: note: ..." to standard error, in one piece.
void note(const Twine &Message);

/// Notes each pattern of \p Filter that has matched nothing in \p Where.
void noteUnmatched(const FunctionFilter &Filter, StringRef Where);

/// Notes that a pipeline skipped \p Count functions, and what to do about it.
void noteOptNone(unsigned Count);

/// Notes what ThinLTO's compile stage leaves undone.
void noteThinCompile(StringRef Subject);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_NOTES_H
