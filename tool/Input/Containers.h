//===- Containers.h - The IR and records within a file ----------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_CONTAINERS_H
#define IRSUMMARY_TOOL_INPUT_CONTAINERS_H

#include "Input/Folders.h"
#include "llvm/Support/MemoryBuffer.h"

namespace irsummary {

/// A stretch of a file that one reader takes.
struct Piece {
  enum { Text, Bitcode, Records } Kind;
  std::string Name; ///< The path, or "lib.a(member.o)".
  StringRef Data;
};

struct OpenedFile {
  std::vector<Piece> Pieces;
  /// Object files, alone or in an archive, that hold machine code only.
  unsigned NativeObjects = 0;
  /// What is wrong with some members of an archive, whose others are of use.
  std::vector<std::string> Errors;
  std::vector<std::shared_ptr<void>> Storage; ///< What the pieces point into.
};

/// How large a file may be. LLVM needs about ten times as much to hold it.
inline constexpr uint64_t LargestInput = uint64_t(4) << 30;

/// Whether \p Path is one for clang to compile.
bool isSource(StringRef Path);

/// Finds what \p File holds. One that was found in a folder and is of some
/// other kind gives no pieces, where one that was named gives an error.
Expected<OpenedFile> openFile(const InputFile &File);

/// The same for bytes that a compiler has written.
Expected<OpenedFile> openBuffer(std::unique_ptr<llvm::MemoryBuffer> Buffer,
                                const std::string &Name);

/// Reads a text file, as UTF-8 without a byte-order mark.
Expected<std::string> readText(const std::string &Path);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_CONTAINERS_H
