//===- Containers.h - The IR and records within a file ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_CONTAINERS_H
#define IRSUMMARY_TOOL_INPUT_CONTAINERS_H

#include "Input/Folders.h"
#include <memory>

namespace irsummary {

/// A stretch of a file that one reader takes.
struct Piece {
  enum { Text, Bitcode, Records } Kind;
  std::string Name; ///< The path, or "lib.a(member.o)".
  StringRef Data;
  /// Whether it lies within an object file or an archive.
  bool IsPackaged = false;
  /// Keeps alive what Data points into, and keeps Rest open.
  std::vector<std::shared_ptr<void>> Storage = {};
  /// If not -1, Data is only the start of the records, and this descriptor has
  /// the rest.
  int RestFD = -1;
};

struct OpenedFile {
  std::vector<Piece> Pieces;
  /// Object files, alone or in an archive, that hold machine code only.
  unsigned NativeObjects = 0;
  /// What is wrong with the file, or with some members of an archive.
  std::vector<std::string> Errors;
};

/// How large a file of IR may be. LLVM needs about ten times as much to hold
/// it.
inline constexpr uint64_t LargestInput = uint64_t(4) << 30;

/// Whether \p Path is one for clang or rustc to compile.
bool isSource(StringRef Path);
bool isCompileDatabase(StringRef Path);
inline bool needsCompiling(StringRef Path) {
  return isSource(Path) || isCompileDatabase(Path);
}

/// Finds what \p File holds. A file of some other kind is an error if the user
/// named it, and is passed over if it was found in a folder.
OpenedFile openFile(const InputFile &File);

/// Reads a text file, as UTF-8 without a byte-order mark.
Expected<std::string> readText(const std::string &Path);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_CONTAINERS_H
