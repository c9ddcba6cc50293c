//===- CrashGuard.cpp - Carrying on when LLVM crashes on an input ---------===//

#include "System/CrashGuard.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <cstring>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

/// A line "INPUT\tREASON" for each crash. It is part of the environment, and a
/// signal handler can add to it without allocating.
static char Crashes[1 << 16] = "IR_SUMMARY_CRASHED_ON=";
static std::string EarlierCrashes, Executable;
static char **Arguments;
static std::atomic<bool> MayRestart = true, Crashing = false;
static struct sigaction Previous[NSIG];
static thread_local const char *CurrentInput;

static bool addToCrashes(std::initializer_list<const char *> Parts) {
  size_t End = std::strlen(Crashes);
  for (const char *Part : Parts)
    for (; *Part && End + 1 < sizeof(Crashes); ++Part)
      Crashes[End++] = *Part == '\n' && Part[1] ? ' ' : *Part;
  return End + 1 < sizeof(Crashes);
}

[[noreturn]] static void giveUpOnInput(const char *Reason) {
  while (Crashing.exchange(true))
    pause();
  sys::RunInterruptHandlers();
  if (MayRestart && addToCrashes({CurrentInput, "\t", Reason, "\n"}))
    execv(Executable.c_str(), Arguments);
  for (const char *Part : {"ir-summary: error: ", CurrentInput,
                           ": LLVM failed on it: ", Reason, "\n"})
    std::ignore = write(STDERR_FILENO, Part, std::strlen(Part));
  _exit(2);
}

static void onSignal(int Signal) {
  if (CurrentInput)
    giveUpOnInput(
        Signal == SIGVTALRM
            ? "it hung; the file may be damaged"
            : "it crashed; the file may be damaged or hold invalid IR");
  sigaction(Signal, &Previous[Signal], nullptr);
  raise(Signal);
}

static void onFatalError(void *, const char *Reason, bool) {
  if (CurrentInput)
    giveUpOnInput(Reason);
  errs() << "ir-summary: error: " << Reason << '\n';
  sys::RunInterruptHandlers();
  _exit(2);
}

void installCrashGuard(char **Argv) {
  Arguments = Argv;
  Executable = sys::fs::getMainExecutable(Argv[0], Crashes);
  if (const char *Earlier = std::getenv("IR_SUMMARY_CRASHED_ON")) {
    EarlierCrashes = Earlier;
    std::strncat(Crashes, Earlier, sizeof(Crashes) - std::strlen(Crashes) - 1);
  }
  putenv(Crashes);

  struct sigaction Action = {};
  Action.sa_handler = onSignal;
  // The signal must not stay blocked in the next start.
  Action.sa_flags = SA_ONSTACK | SA_NODEFER;
  for (int Signal :
       {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT, SIGVTALRM})
    sigaction(Signal, &Action, &Previous[Signal]);
  install_fatal_error_handler(onFatalError);
  install_bad_alloc_error_handler([](void *, const char *, bool) {
    onFatalError(nullptr, "it ran out of memory", false);
  });
}

void forbidRestart() { MayRestart = false; }

CrashGuard::CrashGuard(const std::string &Input, size_t Bytes)
    : Key(printable(Input)), Outer(CurrentInput) {
  // A handler needs a stack of its own when the thread's has overflowed.
  static thread_local struct SignalStack {
    SignalStack() {
      stack_t Stack{Bytes.get(), 0, Size};
      sigaltstack(&Stack, &Former);
    }
    ~SignalStack() { sigaltstack(&Former, nullptr); }
    const size_t Size = 1 << 16;
    std::unique_ptr<char[]> Bytes{new char[Size]};
    stack_t Former{};
  } Installed;
  CurrentInput = Key.c_str();

  // About a hundred times what reading takes.
  constexpr time_t Seconds = 5, SecondsPerMegabyte = 5;
  sigevent Event{};
  Event.sigev_notify = SIGEV_THREAD_ID;
  Event.sigev_signo = SIGVTALRM;
  Event._sigev_un._tid = gettid();
  itimerspec Limit{{}, {Seconds + SecondsPerMegabyte * time_t(Bytes >> 20), 0}};
  if (timer_t Timer; !timer_create(CLOCK_THREAD_CPUTIME_ID, &Event, &Timer))
    timer_settime(Watchdog.emplace(Timer), 0, &Limit, nullptr);
}

CrashGuard::~CrashGuard() {
  if (Watchdog)
    timer_delete(*Watchdog);
  CurrentInput = Outer;
}

Error CrashGuard::earlierCrash(StringRef Input) {
  for (StringRef Line : split(EarlierCrashes, '\n'))
    if (Line.consume_front(printable(Input) + '\t'))
      return makeError(Input + ": LLVM failed on it: " + Line);
  return Error::success();
}

} // namespace irsummary
