//===- Workers.cpp - Threads, and progress on a terminal ------------------===//

#include "System/Workers.h"
#include "Report/Table.h"
#include "Support/Text.h"
#include <unistd.h>

using namespace llvm;

namespace irsummary {

void runInParallel(size_t Count, unsigned Jobs,
                   function_ref<void(size_t, unsigned)> Work) {
  unsigned Threads = std::clamp<size_t>(Count, 1, Jobs);
  std::atomic<size_t> Next = 0;
  auto Drain = [&] {
    for (size_t I; (I = Next++) < Count;)
      Work(I, Jobs / Threads);
  };
  std::vector<std::thread> Helpers;
  while (Helpers.size() + 1 < Threads)
    Helpers.emplace_back(Drain);
  Drain();
  for (std::thread &Helper : Helpers)
    Helper.join();
}

Progress::Progress(size_t Files) {
  if (!Style::ofDescriptor(STDERR_FILENO).Width)
    return;
  Ticker = std::thread([this, Files, End = Finished.get_future()] {
    constexpr int TicksPerSecond = 2;
    constexpr auto Tick = std::chrono::milliseconds(1000) / TicksPerSecond;
    int Ticks = 0;
    // The cursor goes back, so that a compiler's message overwrites the line.
    while (End.wait_for(Tick) == std::future_status::timeout)
      errs() << ("\033[Kir-summary: " + Twine(Done.load()) + " of " +
                 plural(Files, "file") + " done, " +
                 Twine(++Ticks / TicksPerSecond) + " s\r")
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
