//===- ResultFile.cpp - Writing a result whole or not at all --------------===//

#include "Platform/ResultFile.h"
#include "Platform/Scratch.h"
#include "Support/Files.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace irsummary {

static Error printTo(int FD, StringRef Name, Printer Print) {
  raw_fd_ostream OS(FD, /*shouldClose=*/false);
  constexpr size_t BufferSize = 1 << 16;
  OS.SetBufferSize(BufferSize);
  Print(OS, Style::ofDescriptor(FD));
  OS.flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  if (FD != STDOUT_FILENO && close(FD) && !EC)
    EC.assign(errno, std::generic_category());
  return EC ? cannotWrite(Name, EC) : Error::success();
}

/// Fills \p File, which is new, and then gives it the name \p Path.
static Error fillAndRename(const NewFile &File, StringRef Path, Printer Print) {
  removeFileOnSignal(File.Path);
  Error E = printTo(File.FD, Path, Print);
  if (!E)
    if (std::error_code EC = fs::rename(File.Path, Path))
      E = cannotWrite(Path, EC);
  if (E)
    std::ignore = fs::remove(File.Path);
  sys::DontRemoveFileOnSignal(File.Path);
  return E;
}

// LLVM's writeToOutput would replace a device or a symbolic link with a plain
// file, and aborts when the disk is full.
Error ResultFile::write(Printer Print) const {
  if (Path.empty() || Path == "-")
    return printTo(STDOUT_FILENO, "standard output", Print);
  if (isFolderPath(Path)) {
    Expected<NewFile> File = createReportIn(Path, Subject, Ending);
    return File ? fillAndRename(*File, File->Path, Print) : File.takeError();
  }

  fs::file_status Old;
  SmallString<256> Target(Path);
  bool Exists = !fs::status(Path, Old);
  if (Exists && (!fs::is_regular_file(Old) || startsWith(Path, "/dev/std"))) {
    int FD = -1;
    if (std::error_code EC =
            fs::openFileForWrite(Path, FD, fs::CD_OpenExisting, fs::OF_Append))
      return cannotWrite(Path, EC);
    return printTo(FD, Path, Print);
  }
  if (Exists) {
    if (any_of(Inputs, [&](const std::string &Input) {
          return fs::equivalent(Input == "-" ? "/dev/stdin" : Input, Path);
        }))
      return makeError("will not overwrite the input '" + Path + "'");
    if (IsIncomplete)
      return makeError("'" + Path +
                       "' is left as it was, because the result is incomplete");
    std::ignore = fs::real_path(Path, Target);
  }
  ErrorOr<NewFile> File =
      createFileIn(sys::path::parent_path(Target), Target, ".tmp");
  if (!File)
    return cannotWrite(Path, File.getError());
  if (Exists)
    std::ignore = fs::setPermissions(File->FD, Old.permissions());
  return fillAndRename(*File, Target, Print);
}

} // namespace irsummary
