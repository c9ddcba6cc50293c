//===- Threads.cpp - Threads, and progress on a terminal ------------------===//

#include "Platform/Threads.h"
#include "Report/Table.h"
#include "Support/Text.h"
#include "llvm/Support/MathExtras.h"
#include <map>
#include <mutex>
#include <system_error>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

/// A thread that runs \p Body. Under a ulimit there may be none to have, and
/// the result is then not joinable. This file alone is compiled with
/// exceptions.
template <typename Fn> static std::thread tryStartThread(Fn Body) {
  try {
    return std::thread(std::move(Body));
  } catch (const std::system_error &) {
    return {};
  }
}

void runInParallel(size_t Count, unsigned Jobs,
                   function_ref<void(size_t, unsigned)> Work) {
  unsigned Threads = std::clamp<size_t>(Count, 1, Jobs);
  std::atomic<size_t> Next = 0;
  auto Drain = [&] {
    for (size_t I; (I = Next++) < Count;)
      Work(I, Jobs / Threads);
  };
  std::vector<std::thread> Helpers(Threads - 1);
  for (std::thread &Helper : Helpers)
    Helper = tryStartThread(Drain);
  Drain();
  for (std::thread &Helper : Helpers)
    if (Helper.joinable())
      Helper.join();
}

void printInParallel(raw_ostream &OS, size_t Count, unsigned Jobs,
                     function_ref<void(raw_ostream &, size_t)> Print) {
  constexpr size_t PerTask = 32;
  std::mutex Lock;
  std::map<size_t, std::string> Waiting;
  size_t Written = 0;
  runInParallel(divideCeil(Count, PerTask), Jobs, [&](size_t Task, unsigned) {
    std::string Text = printed([&](raw_ostream &To) {
      for (size_t I = Task * PerTask;
           I != std::min(Count, (Task + 1) * PerTask); ++I)
        Print(To, I);
    });
    std::lock_guard<std::mutex> Guard(Lock);
    Waiting.emplace(Task, std::move(Text));
    for (; Waiting.count(Written); Waiting.erase(Written++))
      OS << Waiting[Written];
  });
}

Progress::Progress(size_t Total, StringRef Noun) {
  if (!Style::ofDescriptor(STDERR_FILENO).Width)
    return;
  Ticker = tryStartThread([this, Total, Noun, End = Finished.get_future()] {
    constexpr int TicksPerSecond = 2;
    constexpr auto Tick = std::chrono::milliseconds(1000) / TicksPerSecond;
    int Ticks = 0;
    // The cursor goes back, so that a compiler's message overwrites the line.
    while (End.wait_for(Tick) == std::future_status::timeout)
      errs() << ("\033[Kir-summary: " +
                 (Total ? std::to_string(Done) + " of " + plural(Total, Noun)
                        : plural(Done, Noun)) +
                 " done, " + Twine(++Ticks / TicksPerSecond) + " s\r")
                    .str();
    if (Ticks)
      errs() << "\033[K";
  });
}

Progress::~Progress() {
  Finished.set_value();
  if (Ticker.joinable())
    Ticker.join();
}

} // namespace irsummary
