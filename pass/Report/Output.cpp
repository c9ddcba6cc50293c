//===- Output.cpp - Where a pass's report goes ----------------------------===//

#include "Report/Output.h"
#include "llvm/Support/FileSystem.h"
#include <cstdio>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

std::unique_ptr<Output> Output::standardError() {
  return std::make_unique<Output>(STDERR_FILENO, false, "standard error");
}

Expected<std::unique_ptr<Output>> Output::file(StringRef Path) {
  if (Path == "-")
    return std::make_unique<Output>(STDOUT_FILENO, false, "standard output");
  int FD = -1;
  if (std::error_code EC = sys::fs::openFileForWrite(Path, FD))
    return cannotWrite(Path, EC);
  return std::make_unique<Output>(FD, true, Path.str());
}

Expected<std::unique_ptr<Output>>
Output::inFolder(StringRef Folder, StringRef Module, StringRef Ending) {
  Expected<NewFile> File = createReportIn(Folder, Module, Ending);
  if (!File)
    return File.takeError();
  return std::make_unique<Output>(File->FD, true, File->Path);
}

static bool isPipe(int FD) {
  sys::fs::file_status Status;
  return !sys::fs::status(FD, Status) &&
         (Status.type() == sys::fs::file_type::fifo_file ||
          Status.type() == sys::fs::file_type::socket_file);
}

Output::Output(int FD, bool Owned, std::string Path)
    : Stream(FD, Owned, /*unbuffered=*/true), Path(std::move(Path)), FD(FD),
      IsPipe(isPipe(FD)),
      IsOwnFile(Owned && sys::fs::is_regular_file(this->Path) &&
                !startsWith(this->Path, "/dev/")) {}

// An error left in the stream would end the host with a crash dump.
Output::~Output() { Stream.clear_error(); }

Error Output::setLastLine(StringRef Line) {
  if (!IsOwnFile || (Line.empty() && !Tail))
    return Error::success();
  if (!Tail)
    Tail.emplace(Path, Stream.tell());
  std::error_code EC = Tail->setLastLine(Line);
  if (Line.empty()) {
    Stream.seek(Tail->offset());
    Tail.reset();
  }
  return EC ? cannotWrite(Path, EC) : Error::success();
}

Error Output::write(StringRef Text) {
  if (Tail) {
    std::error_code EC = Tail->append(Text);
    return EC ? cannotWrite(Path, EC) : Error::success();
  }
  Stream << Text;
  return Stream.has_error() ? cannotWrite(Path, Stream.error())
                            : Error::success();
}

Error Output::writeInTurn(StringRef Text) {
  if (!IsPipe)
    return write(Text);
  // The first lock is between threads, the second between processes. Where the
  // system has none for pipes, the text is still written.
  flockfile(stderr);
  std::ignore = lockf(FD, F_LOCK, 0);
  Error Result = write(Text);
  std::ignore = lockf(FD, F_ULOCK, 0);
  funlockfile(stderr);
  return Result;
}

} // namespace irsummary
