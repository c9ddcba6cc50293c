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

/// Creates a file with a unique name in \p Folder. The name starts with the
/// last part of \p Hint, with any unusual characters replaced.
llvm::ErrorOr<NewFile> createFileIn(StringRef Folder, StringRef Hint,
                                    StringRef Ending);

/// The same, but first creates \p Folder, and words the error.
Expected<NewFile> createReportIn(StringRef Folder, StringRef Hint,
                                 StringRef Ending);

/// Where the bitcode is kept that goes with the file of records at \p Path.
inline std::string keptIRPath(StringRef Path) { return Path.str() + ".bc"; }

/// The relative path from the folder \p Root to \p Source.
std::string pathFrom(const std::string &Root, const std::string &Source);

/// Whether \p Path, given as an output, names a folder.
bool isFolderPath(StringRef Path);

Error cannotWrite(const Twine &Path, std::error_code EC);

/// Whether \p Path lies where CMake or Meson tries the compiler out.
bool isConfigureScratch(StringRef Path);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_FILES_H
