//===- Notes.h - What to say beside a result --------------------*- C++ -*-===//
//
// The wording of the notes that both the passes and the tool give.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_NOTES_H
#define IRSUMMARY_REPORT_NOTES_H

#include "Support/FunctionFilter.h"

namespace irsummary {

/// Writes "ir-summary: note: ..." to standard error, in one piece.
void printNote(const Twine &Message);

/// A note for each pattern of \p Filter that has matched nothing in \p Where.
std::vector<std::string> unmatchedNotes(const FunctionFilter &Filter,
                                        StringRef Where);

/// Says that a pipeline skipped \p Count functions, and what to do about it.
std::string optNoneNote(unsigned Count);

/// Says why a compile at -O0 shows so little. lift-optnone would not help.
std::string levelZeroNote();

/// Says why after= has kept no step.
std::string noStepOfPassNote(StringRef Pass, bool Ran);

/// Says what ThinLTO's compile stage leaves undone.
std::string thinCompileNote(StringRef Subject);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_NOTES_H
