//===- Scratch.cpp - Temporary folders that an interrupt cannot leak ------===//

#include "Platform/Scratch.h"
#include "Report/Output.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <filesystem>
#include <mutex>

using namespace llvm;

namespace irsummary {

static constexpr int EndingSignals[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};

static std::atomic<int> Held;
static std::atomic<unsigned> ToPassOn;
static std::atomic<bool> KeepRunning;
static std::mutex FoldersLock;
static unsigned Folders;

int heldSignal() { return Held; }
unsigned signalsToPassOn() { return ToPassOn; }
void reportAfterInterrupt() { KeepRunning = true; }

static bool isIgnored(int Signal) {
  struct sigaction Current = {};
  return !sigaction(Signal, nullptr, &Current) && Current.sa_handler == SIG_IGN;
}

static void setHandlers(bool Hold) {
  struct sigaction Action = {};
  if (Hold) {
    Action.sa_flags = SA_SIGINFO | SA_RESTART;
    Action.sa_sigaction = [](int Signal, siginfo_t *Info, void *) {
      Held = Signal;
      ToPassOn += Info->si_code == SI_USER || Signal == SIGHUP;
    };
  }
  for (int Signal : EndingSignals)
    if (!isIgnored(Signal))
      sigaction(Signal, &Action, nullptr);
}

void removeFileOnSignal(StringRef Path) {
  SmallVector<int> Ignored;
  copy_if(EndingSignals, std::back_inserter(Ignored), isIgnored);
  sys::RemoveFileOnSignal(Path);
  for (int Signal : Ignored)
    std::signal(Signal, SIG_IGN);
}

ScratchFolder::ScratchFolder() {
  std::lock_guard<std::mutex> Lock(FoldersLock);
  if (Folders++ == 0)
    setHandlers(/*Hold=*/true);
}

ScratchFolder::~ScratchFolder() {
  std::error_code Ignored;
  std::filesystem::remove_all(Path, Ignored);
  std::lock_guard<std::mutex> Lock(FoldersLock);
  if (--Folders)
    return;
  setHandlers(/*Hold=*/false);
  if (Held && !KeepRunning)
    std::raise(Held);
}

Expected<std::unique_ptr<ScratchFolder>> ScratchFolder::create() {
  SmallString<128> Parent;
  sys::path::system_temp_directory(/*ErasedOnReboot=*/true, Parent);
  auto IsPlain = [](char C) {
    return isAlnum(C) || StringRef("/._-").contains(C);
  };
  if (!all_of(Parent, IsPlain) || !startsWith(Parent, "/"))
    Parent = "/tmp";
  std::unique_ptr<ScratchFolder> Folder(new ScratchFolder());
  std::string Path = (Parent + "/ir-summary-XXXXXX").str();
  if (!mkdtemp(Path.data()))
    return cannotWrite(Parent, {errno, std::generic_category()});
  Folder->Path = std::move(Path);
  return Folder;
}

Error ScratchFolder::write(StringRef Name, StringRef Bytes) const {
  Expected<std::unique_ptr<Output>> File = Output::file(*this / Name);
  return File ? (*File)->write(Bytes) : File.takeError();
}

} // namespace irsummary
