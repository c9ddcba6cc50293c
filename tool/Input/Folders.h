//===- Folders.h - From the paths given to the files to read ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_FOLDERS_H
#define IRSUMMARY_TOOL_INPUT_FOLDERS_H

#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

struct InputFile {
  std::string Path;
  std::string Within; ///< Its path from the folder given; empty if named.

  bool wasNamed() const { return Within.empty(); }
};

/// \p Path itself or, if it is a folder, every regular file under it once, in
/// order of name. Calls \p Report for a folder that cannot be listed. The
/// search leaves out \p Others, which are inputs in their own right.
std::vector<InputFile> filesAt(StringRef Path, function_ref<void(Error)> Report,
                               ArrayRef<std::string> Others = {});

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_FOLDERS_H
