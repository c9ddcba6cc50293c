//===- PullRequest.h - A verdict for a pull request -------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_CHECK_PULLREQUEST_H
#define IRSUMMARY_TOOL_CHECK_PULLREQUEST_H

#include "Check/Check.h"

namespace irsummary {

// \p Messages are the notes and errors of the run: see Messages::lines().

/// Markdown that leads with the verdict, and fits into one comment on GitHub.
void printComment(raw_ostream &OS, const Verdict &V,
                  ArrayRef<std::string> Messages);

/// The commands that make GitHub Actions annotate the lines of the findings.
void printAnnotations(raw_ostream &OS, const Verdict &V,
                      ArrayRef<std::string> Messages);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_PULLREQUEST_H
