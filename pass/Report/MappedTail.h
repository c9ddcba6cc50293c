//===- MappedTail.h - The end of a file, written through memory -*- C++ -*-===//
//
// What is stored in a shared mapping reaches the file even if the process is
// killed an instant later, and needs no system call. The mapped part of the
// file is filled with spaces and one line end, so that at any moment it holds
// whole lines:
//
//   appended text\n
//   the last line                                   \n
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_REPORT_MAPPEDTAIL_H
#define IRSUMMARY_REPORT_MAPPEDTAIL_H

#include "Support/LLVM.h"
#include "llvm/Support/FileSystem.h"

namespace irsummary {

class MappedTail {
public:
  /// Takes over the file at \p Path, which is \p Size bytes long.
  MappedTail(const std::string &Path, uint64_t Size);
  MappedTail(const MappedTail &) = delete;
  MappedTail &operator=(const MappedTail &) = delete;
  /// Cuts the file off after the appended text.
  ~MappedTail();

  /// Adds \p Text in front of the last line.
  std::error_code append(StringRef Text);
  std::error_code setLastLine(StringRef Line);

  /// Where the appended text ends.
  uint64_t offset() const { return Offset; }

private:
  std::error_code makeRoom(size_t Bytes);
  char *end() const { return Window.data() + (Offset - WindowStart); }

  int FD;
  uint64_t Offset, FileSize, WindowStart = 0;
  size_t LastLineSize = 0;
  llvm::sys::fs::mapped_file_region Window;
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_MAPPEDTAIL_H
