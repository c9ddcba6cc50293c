//===- Programs.cpp - Finding and running other programs ------------------===//

#include "System/Programs.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

Expected<std::string> findLLVMProgram(StringRef Name) {
  std::string Versioned = (Name + "-" + Twine(LLVM_VERSION_MAJOR)).str();
  if (ErrorOr<std::string> Path =
          sys::findProgramByName(Name, {IR_SUMMARY_LLVM_BIN_DIR}))
    return *Path;
  if (ErrorOr<std::string> Path = sys::findProgramByName(Versioned))
    return *Path;
  return makeError("cannot find " + Versioned + ", nor " + Name +
                   " in " IR_SUMMARY_LLVM_BIN_DIR "; please install it");
}

Expected<std::string> findPlugin() {
  static char Anchor;
  std::string Folder =
      sys::path::parent_path(sys::fs::getMainExecutable("ir-summary", &Anchor))
          .str();
  for (StringRef Relative : {".", IR_SUMMARY_PLUGIN_DIR}) {
    SmallString<256> Path;
    if (!sys::fs::real_path(Folder + "/" + Relative + "/libIRSummary.so", Path))
      return Path.str().str();
  }
  return makeError("cannot find libIRSummary.so in " + Folder + " or " +
                   Folder + "/" IR_SUMMARY_PLUGIN_DIR);
}

std::vector<char *> toArgv(ArrayRef<std::string> Words) {
  std::vector<char *> Argv(Words.size() + 1);
  transform(Words, Argv.begin(), [](const std::string &Word) {
    return const_cast<char *>(Word.c_str());
  });
  return Argv;
}

namespace {
/// A file with no name. Unlike a pipe, it needs no tending while a child runs.
struct MemoryFile {
  explicit MemoryFile(StringRef Text = "") {
    if (FD >= 0 &&
        pwrite(FD, Text.data(), Text.size(), 0) != ssize_t(Text.size()))
      close(std::exchange(FD, -1));
  }
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(FD); }

  std::string text() const {
    auto Buffer = MemoryBuffer::getOpenFile(FD, "", /*FileSize=*/-1);
    return Buffer ? (*Buffer)->getBuffer().str() : "";
  }

  int FD = memfd_create("ir-summary", MFD_CLOEXEC);
};
} // namespace

/// All that \p FD gives, or null if reading fails or goes on past \p End.
static std::unique_ptr<MemoryBuffer> readUntil(int FD, StringRef Name,
                                               Deadline End) {
  constexpr int TickInMilliseconds = 100;
  std::string Text;
  char Chunk[1 << 16];
  while (Deadline::clock::now() < End) {
    pollfd Wanted{FD, POLLIN, 0};
    if (poll(&Wanted, 1, TickInMilliseconds) <= 0)
      continue;
    ssize_t Size = sys::RetryAfterSignal(-1, read, FD, &Chunk, sizeof(Chunk));
    if (Size <= 0)
      return Size ? nullptr : MemoryBuffer::getMemBufferCopy(Text, Name);
    Text.append(Chunk, Size);
  }
  return nullptr;
}

// Through a pipe, which ExecuteAndWait cannot do, so that an interrupt has no
// temporary file to leave behind.
Expected<std::unique_ptr<MemoryBuffer>>
outputOf(ArrayRef<std::string> Arguments, const Launch &How) {
  std::vector<char *> Argv = toArgv(Arguments), Environment;
  std::string Added = How.Setting;
  if (!Added.empty())
    Environment.push_back(Added.data());
  for (char **Entry = environ; *Entry; ++Entry)
    if (StringRef(*Entry).split('=').first != StringRef(Added).split('=').first)
      Environment.push_back(*Entry);
  Environment.push_back(nullptr);

  int Pipe[2];
  MemoryFile Input(How.Input.value_or("")), Messages;
  if (Input.FD < 0 || Messages.FD < 0 || pipe2(Pipe, O_CLOEXEC))
    return makeError(Twine("cannot make a pipe: ") + std::strerror(errno));
  posix_spawn_file_actions_t Actions;
  posix_spawn_file_actions_init(&Actions);
  posix_spawn_file_actions_adddup2(&Actions, Pipe[1], STDOUT_FILENO);
  if (How.Input)
    posix_spawn_file_actions_adddup2(&Actions, Input.FD, STDIN_FILENO);
  if (How.Messages)
    posix_spawn_file_actions_adddup2(&Actions, Messages.FD, STDERR_FILENO);
  pid_t Child = 0;
  int Failure = posix_spawn(&Child, Argv[0], &Actions, nullptr, Argv.data(),
                            Environment.data());
  posix_spawn_file_actions_destroy(&Actions);
  close(Pipe[1]);
  std::unique_ptr<MemoryBuffer> Output =
      readUntil(Pipe[0], Arguments.front(), How.End);
  close(Pipe[0]);

  StringRef Name = sys::path::filename(Arguments.front());
  if (Failure)
    return makeError("cannot run " + Name + ": " + std::strerror(Failure));
  if (!Output)
    kill(Child, SIGKILL);
  int Status = 0;
  bool Ended = waitpid(Child, &Status, 0) == Child;
  if (How.Messages)
    *How.Messages = Messages.text();
  if (!Ended || Status || !Output)
    return makeError(Name + " failed");
  return Output;
}

} // namespace irsummary
