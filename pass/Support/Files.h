//===- Files.h - Creating and recognising files -----------------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_FILES_H
#define IRSUMMARY_SUPPORT_FILES_H

#include "Support/LLVM.h"
#include "llvm/Support/ErrorOr.h"

namespace irsummary {

struct NewFile {
  int FD = -1;
  std::string Path;
};

/// Creates a file that nobody else has in \p Folder. Its name starts with what
/// is harmless of the last part of \p Hint.
llvm::ErrorOr<NewFile> createFileIn(StringRef Folder, StringRef Hint,
                                    StringRef Ending);

Error cannotWrite(const Twine &Path, std::error_code EC);

/// Whether \p Path lies where CMake or Meson tries the compiler out.
bool isConfigureScratch(StringRef Path);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_FILES_H
