//===- Files.cpp - Creating and recognising files -------------------------===//

#include "Support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

using namespace llvm;

namespace irsummary {

ErrorOr<NewFile> createFileIn(StringRef Folder, StringRef Hint,
                              StringRef Ending) {
  constexpr size_t LongestStem = 64;
  std::string Stem =
      sys::path::filename(Hint).take_back(LongestStem).ltrim(".-").str();
  for (char &C : Stem)
    if (!isAlnum(C) && C != '.' && C != '-')
      C = '_';
  // createUniqueFile would also replace a "%" in the folder's name.
  for (;;) {
    SmallString<128> Name, Path(Folder);
    sys::fs::createUniquePath((Stem.empty() ? "module" : Stem) +
                                  "-%%%%%%%%%%%%",
                              Name, /*MakeAbsolute=*/false);
    sys::path::append(Path, Name + Ending);
    NewFile File{-1, Path.str().str()};
    std::error_code EC =
        sys::fs::openFileForWrite(Path, File.FD, sys::fs::CD_CreateNew);
    if (!EC)
      return File;
    if (EC != std::errc::file_exists)
      return EC;
  }
}

Expected<NewFile> createReportIn(StringRef Folder, StringRef Hint,
                                 StringRef Ending) {
  if (std::error_code EC =
          sys::fs::create_directories(Folder.rtrim('/') + "/."))
    return cannotWrite(Folder, EC);
  ErrorOr<NewFile> File = createFileIn(Folder, Hint, Ending);
  if (!File)
    return cannotWrite(Folder, File.getError());
  return *File;
}

bool isFolderPath(StringRef Path) {
  return endsWith(Path, "/") || (Path != "-" && sys::fs::is_directory(Path));
}

Error cannotWrite(const Twine &Path, std::error_code EC) {
  return makeError("cannot write '" + Path + "': " + EC.message());
}

bool isConfigureScratch(StringRef Path) {
  return any_of(ArrayRef<StringRef>{"CMakeFiles/CMakeScratch",
                                    "CMakeFiles/CMakeTmp",
                                    "CMakeFiles/_CMakeLTOTest", "/CompilerIdC",
                                    "meson-private"},
                [&](StringRef Mark) { return Path.contains(Mark); });
}

/// Symbolic links are followed only if \p Source seems to lie outside \p Root:
/// where a link within the project leads differs from machine to machine.
std::string pathFrom(const std::string &Root, const std::string &Source) {
  namespace fs = std::filesystem;
  std::error_code EC;
  fs::path Absolute = fs::absolute(Source, EC);
  fs::path Within = Absolute.lexically_normal().lexically_proximate(
      fs::weakly_canonical(Root, EC));
  return Within.is_relative() && *Within.begin() != ".."
             ? Within
             : fs::proximate(Absolute, Root, EC);
}

} // namespace irsummary
