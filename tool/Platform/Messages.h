//===- Messages.h - The notes and errors of one run of the tool -*- C++ -*-===//
//
// Each goes to standard error at once. They are also kept, because they are
// part of the result: whoever reads a page or a comment has not seen the
// terminal.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_PLATFORM_MESSAGES_H
#define IRSUMMARY_TOOL_PLATFORM_MESSAGES_H

#include "Support/LLVM.h"
#include "llvm/ADT/StringSet.h"
#include <string>
#include <vector>

namespace irsummary {

class Messages {
public:
  explicit Messages(bool IsSilent = false) : IsSilent(IsSilent) {}

  void note(const Twine &Text);
  void notes(ArrayRef<std::string> Texts);
  /// Reports a problem that the command can go on from, such as one bad input.
  /// The same text is reported only once.
  void error(const Twine &Text);
  void error(Error E);

  /// Whether there was an error, so that the result is incomplete.
  bool hasErrors() const { return !Errors.empty(); }
  /// Printable lines such as "note: ...", in order.
  ArrayRef<std::string> lines() const { return Lines; }

private:
  bool IsSilent;
  std::vector<std::string> Lines;
  llvm::StringSet<> Errors;
};

/// An error to return when its cause has been reported already.
inline Error alreadyReported() { return makeError(""); }

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_MESSAGES_H
