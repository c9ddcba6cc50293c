//===- Isolation.cpp - Work that may crash, done in child processes -------===//

#include "Platform/Isolation.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

namespace {

constexpr unsigned MostWorkers = 256;

/// The memory that the workers share with their parent.
struct SharedState {
  std::atomic<size_t> NextTask;
  /// For each worker, the task that it is on, and why LLVM gave up if it did.
  struct Slot {
    size_t Task;
    char Reason[256];
  } Slots[MostWorkers];
};

/// Comes before each message in a worker's pipe. An empty one ends its task.
struct MessageHeader {
  size_t Task, Size;
};

class Supervisor {
public:
  Supervisor(const IsolatedWork &Work, unsigned Jobs, SharedState &Shared);
  void run();

private:
  struct Worker {
    pid_t Process = 0;
    bool HasFinishedTask = false;
  };

  void start(unsigned W, size_t Task);
  [[noreturn]] void work(SharedState::Slot &Mine, int Pipe);
  bool receive(unsigned W);
  void replace(unsigned W);

  const IsolatedWork &Work;
  SharedState &Shared;
  std::vector<Worker> Workers;
  std::vector<pollfd> Pipes; ///< One for each worker; -1 once it has ended.
  unsigned ThreadsEach;
  std::string Bytes;
};

} // namespace

Supervisor::Supervisor(const IsolatedWork &Work, unsigned Jobs,
                       SharedState &Shared)
    : Work(Work), Shared(Shared),
      Workers(std::min<size_t>({Work.Seconds.size(), Jobs, MostWorkers})),
      Pipes(Workers.size(), {-1, POLLIN, 0}),
      ThreadsEach(Jobs / Workers.size()) {}

/// Ends a worker, which may be out of memory, and leaves \p Reason in its slot.
static void giveUp(void *Slot, const char *Reason, bool) {
  auto &Text = static_cast<SharedState::Slot *>(Slot)->Reason;
  std::snprintf(Text, sizeof(Text), "%s", Reason);
  _exit(1);
}

void Supervisor::work(SharedState::Slot &Mine, int Pipe) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sys::Process::PreventCoreFiles();
  install_fatal_error_handler(giveUp, &Mine);
  install_bad_alloc_error_handler(
      [](void *Slot, const char *, bool) {
        giveUp(Slot, "it ran out of memory", false);
      },
      &Mine);
  install_out_of_memory_new_handler();

  raw_fd_ostream Parent(Pipe, /*shouldClose=*/false);
  Parent.SetBufferSize(1 << 16);
  for (; Mine.Task < Work.Seconds.size(); Mine.Task = Shared.NextTask++) {
    itimerval Limit{{}, {Work.Seconds[Mine.Task], 0}};
    setitimer(ITIMER_VIRTUAL, &Limit, nullptr);
    auto Send = [&](StringRef Message) {
      MessageHeader Header{Mine.Task, Message.size()};
      Parent.write(reinterpret_cast<char *>(&Header), sizeof(Header))
          << Message;
    };
    Work.Run(Mine.Task, ThreadsEach, Send);
    Send("");
    Parent.flush();
  }
  _exit(0);
}

static bool openPipe(int (&Ends)[2]) {
  if (pipe(Ends))
    return false;
  // With the usual 64 KiB, a large result takes many turns on a busy machine.
  constexpr int Capacity = 1 << 20;
  fcntl(Ends[1], F_SETPIPE_SZ, Capacity);
  return true;
}

void Supervisor::start(unsigned W, size_t Task) {
  for (; Task < Work.Seconds.size(); Task = Shared.NextTask++) {
    Shared.Slots[W] = {Task, {}};
    int Ends[2] = {-1, -1};
    pid_t Process = openPipe(Ends) ? fork() : -1;
    if (Process == 0)
      work(Shared.Slots[W], Ends[1]);
    std::string Reason = Process < 0 ? sys::StrError() : "";
    close(Ends[1]);
    if (Process > 0) {
      Workers[W] = {Process};
      Pipes[W].fd = Ends[0];
      return;
    }
    close(Ends[0]);
    Work.Finish(Task,
                makeError("cannot start a process to read it: " + Reason));
  }
}

static bool readFully(int FD, char *Into, size_t Size) {
  for (ssize_t Got = 0; Size; Into += Got, Size -= Got)
    if (Got = sys::RetryAfterSignal(-1, read, FD, Into, Size); Got <= 0)
      return false;
  return true;
}

/// Takes one message from a worker. Returns false if the worker has ended.
bool Supervisor::receive(unsigned W) {
  MessageHeader Header{};
  if (!readFully(Pipes[W].fd, reinterpret_cast<char *>(&Header),
                 sizeof(Header)))
    return false;
  Bytes.resize(Header.Size);
  if (!readFully(Pipes[W].fd, Bytes.data(), Bytes.size()))
    return false;
  if (Bytes.empty()) {
    Workers[W].HasFinishedTask = true;
    Work.Finish(Header.Task, Error::success());
  } else {
    Work.Receive(Header.Task, Bytes);
  }
  return true;
}

/// Deals with a worker that has ended, whether or not it was done.
void Supervisor::replace(unsigned W) {
  close(std::exchange(Pipes[W].fd, -1));
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, Workers[W].Process, &Status, 0);
  const SharedState::Slot &Slot = Shared.Slots[W];
  if (Slot.Task >= Work.Seconds.size())
    return;
  bool Hung = WIFSIGNALED(Status) && WTERMSIG(Status) == SIGVTALRM;
  // An earlier task may have corrupted the heap, so blame this one only if it
  // also fails in a fresh process.
  if (Workers[W].HasFinishedTask && !Hung)
    return start(W, Slot.Task);
  StringRef Reason =
      Slot.Reason[0] ? Slot.Reason
      : Hung         ? "it hung; the file may be damaged"
                     : "it crashed; the file may be damaged or hold invalid IR";
  Work.Finish(Slot.Task, makeError("LLVM failed on it: " + Reason));
  start(W, Shared.NextTask++);
}

void Supervisor::run() {
  for (unsigned W = 0; W != Workers.size(); ++W)
    start(W, Shared.NextTask++);
  while (any_of(Pipes, [](const pollfd &P) { return P.fd >= 0; }))
    if (poll(Pipes.data(), Pipes.size(), /*timeout=*/-1) > 0)
      for (unsigned W = 0; W != Workers.size(); ++W)
        if (Pipes[W].revents && !receive(W))
          replace(W);
}

void runIsolated(const IsolatedWork &Work, unsigned Jobs) {
  if (Work.Seconds.empty())
    return;
  void *Memory = mmap(nullptr, sizeof(SharedState), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (Memory == MAP_FAILED)
    report_bad_alloc_error("cannot share memory with the workers");
  // A new mapping is filled with zeros.
  Supervisor(Work, Jobs, *static_cast<SharedState *>(Memory)).run();
  munmap(Memory, sizeof(SharedState));
}

} // namespace irsummary
