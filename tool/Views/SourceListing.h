//===- SourceListing.h - Source lines between the instructions --*- C++ -*-===//
//
// A line of a file that has since been edited would mislead. So text is shown
// only from a file that still has the checksum that it was compiled with.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_VIEWS_SOURCELISTING_H
#define IRSUMMARY_TOOL_VIEWS_SOURCELISTING_H

#include "Model/Summary.h"
#include "llvm/Support/MemoryBuffer.h"
#include <map>

namespace irsummary {

class SourceListing {
public:
  /// The listing of \p S as an excerpt, with a comment wherever its source line
  /// changes.
  std::string excerptOf(const Summary &S);

  /// Says which files were left without text, and why.
  std::vector<std::string> notes() const;

private:
  struct Text {
    std::unique_ptr<llvm::MemoryBuffer> Buffer;
    std::vector<StringRef> Lines; ///< Empty unless they can be trusted.
  };
  const Text &textOf(const SourceMap::File &File);

  std::map<std::pair<std::string, std::string>, Text> Texts;
  /// The names of the files that have each problem.
  std::map<StringRef, std::vector<std::string>> Problems;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_VIEWS_SOURCELISTING_H
