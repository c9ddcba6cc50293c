//===- Programs.cpp - Running another program -----------------------------===//

#include "Platform/Programs.h"
#include "Platform/Compat.h"
#include "Platform/Scratch.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <csignal>
#include <poll.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

/// sys::Wait() would lose the number of a signal, and its timeout is one alarm
/// for the whole process, where we wait on many threads.
static int waitFor(pid_t Child, Deadline End) {
  constexpr int TickInMilliseconds = 50;
  pollfd Exit{static_cast<int>(syscall(SYS_pidfd_open, Child, 0)), POLLIN, 0};
  unsigned PassedOn = signalsToPassOn();
  // The signal came while the child was being started.
  if (heldSignal())
    kill(Child, heldSignal());
  int Status = 0;
  while (waitpid(Child, &Status, WNOHANG) == 0) {
    if (Deadline::clock::now() >= End)
      kill(Child, SIGKILL);
    for (; PassedOn != signalsToPassOn(); ++PassedOn)
      kill(Child, heldSignal());
    poll(&Exit, 1, TickInMilliseconds);
  }
  close(Exit.fd);
  return WIFSIGNALED(Status) ? 128 + WTERMSIG(Status) : WEXITSTATUS(Status);
}

Expected<int> runProgram(const Launch &How) {
  assert(!How.Words.empty() && "there is no program to run");
  if (heldSignal())
    return makeError("interrupted");
  auto CannotRun = [&](const Twine &Reason) {
    return makeError("cannot run '" + How.Words.front() + "': " + Reason);
  };
  SmallVector<StringRef> Folders;
  for (StringRef Setting : How.Settings)
    if (Setting.consume_front("PATH="))
      SplitString(Setting, Folders, ":");
  ErrorOr<std::string> Program =
      sys::findProgramByName(How.Words.front(), Folders);
  if (!Program)
    return CannotRun(Program.getError().message());

  std::vector<StringRef> Words(How.Words.begin(), How.Words.end());
  // LLVM cannot start a program in another folder.
  if (!How.Folder.empty()) {
    Words.insert(Words.begin(),
                 {"sh", "-c", R"(cd -- "$0" && exec "$@")", How.Folder});
    Program = std::string("/bin/sh");
  }
  std::vector<StringRef> Environment(How.Settings.begin(), How.Settings.end());
  for (char **Entry = environ; *Entry; ++Entry)
    if (none_of(How.Settings, [&](StringRef Setting) {
          return Setting.split('=').first == StringRef(*Entry).split('=').first;
        }))
      Environment.emplace_back(*Entry);
  auto To = [](StringRef Path) {
    return Path.empty() ? Redirect() : Redirect(Path);
  };

  std::string Reason;
  sys::ProcessInfo Child = sys::ExecuteNoWait(
      *Program, Words, ArrayRef<StringRef>(Environment),
      {To(How.Stdin), To(How.Stdout), To(How.Stderr)}, 0, &Reason);
  if (Child.Pid == sys::ProcessInfo::InvalidPid)
    return CannotRun(Reason);
  return waitFor(Child.Pid, How.End);
}

Error replaceProcess(const std::string &Program,
                     ArrayRef<std::string> Arguments,
                     ArrayRef<std::string> Settings) {
  for (StringRef Setting : Settings)
    setenv(Setting.split('=').first.str().c_str(),
           Setting.split('=').second.str().c_str(), /*overwrite=*/1);
  std::vector<const char *> Words = {Program.c_str()};
  for (const std::string &Word : Arguments)
    Words.push_back(Word.c_str());
  Words.push_back(nullptr);
  execvp(Program.c_str(), const_cast<char **>(Words.data()));
  return makeError("cannot run '" + Program + "': " + std::strerror(errno));
}

Expected<std::string> outputOf(Launch How) {
  Expected<std::unique_ptr<ScratchFolder>> Scratch = ScratchFolder::create();
  if (!Scratch)
    return Scratch.takeError();
  How.Stdout = **Scratch / "out";
  How.Stderr = **Scratch / "err";
  Expected<int> Status = runProgram(How);
  if (!Status)
    return Status.takeError();
  auto File = MemoryBuffer::getFile(*Status ? How.Stderr : How.Stdout);
  StringRef Text = File ? (*File)->getBuffer() : "";
  if (*Status)
    return makeError(How.Words.front() + " failed: " + Text.split('\n').first);
  return Text.str();
}

std::string quoteForShell(StringRef Word) {
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("_-+=.,/:@").contains(C);
  };
  if (!Word.empty() && all_of(Word, IsPlain))
    return Word.str();
  if (printable(Word) == Word)
    return "'" + join(split(Word, '\''), "'\\''") + "'";
  std::string Result = "$'";
  for (const char &C : Word)
    Result += IsPlain(C) ? std::string(1, C) : "\\x" + toHex(StringRef(&C, 1));
  return Result + "'";
}

} // namespace irsummary
