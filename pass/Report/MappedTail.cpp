//===- MappedTail.cpp - The end of a file, written through memory ---------===//

#include "Report/MappedTail.h"
#include "llvm/Support/MathExtras.h"
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

MappedTail::MappedTail(const std::string &Path, uint64_t Size)
    : FD(open(Path.c_str(), O_RDWR | O_CLOEXEC)), Offset(Size), FileSize(Size) {
}

MappedTail::~MappedTail() {
  Window.unmap();
  std::ignore = ftruncate(FD, Offset);
  close(FD);
}

/// Makes sure that \p Bytes and a line end fit after the appended text.
std::error_code MappedTail::makeRoom(size_t Bytes) {
  if (Window && Offset + Bytes < FileSize)
    return {};
  // The padding is really written, so that a full disk is an error here, and
  // not a signal when the memory is touched. It replaces the old line end.
  constexpr uint64_t Least = 4 << 10, Most = 256 << 10;
  uint64_t Start = Window ? FileSize - 1 : FileSize;
  std::string Padding(Bytes + std::clamp(FileSize, Least, Most), ' ');
  Padding.back() = '\n';
  errno = ENOSPC;
  if (pwrite(FD, Padding.data(), Padding.size(), Start) !=
      ssize_t(Padding.size()))
    return {errno, std::generic_category()};
  FileSize = Start + Padding.size();

  using Region = sys::fs::mapped_file_region;
  std::error_code EC;
  WindowStart = alignDown(Offset, Region::alignment());
  Window =
      Region(FD, Region::readwrite, FileSize - WindowStart, WindowStart, EC);
  return EC;
}

std::error_code MappedTail::append(StringRef Text) {
  if (std::error_code EC = makeRoom(Text.size() + LastLineSize))
    return EC;
  std::memmove(end() + Text.size(), end(), LastLineSize);
  llvm::copy(Text, end());
  Offset += Text.size();
  return {};
}

std::error_code MappedTail::setLastLine(StringRef Line) {
  if (std::error_code EC = makeRoom(Line.size()))
    return EC;
  llvm::copy(Line, end());
  if (Line.size() < LastLineSize)
    std::fill(end() + Line.size(), end() + LastLineSize, ' ');
  LastLineSize = Line.size();
  return {};
}

} // namespace irsummary
