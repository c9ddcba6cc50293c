//===- Workers.cpp - Threads, and progress on a terminal ------------------===//

#include "System/Workers.h"
#include "Report/Table.h"
#include "Support/Text.h"
#include <pthread.h>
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
  auto Start = [](void *Function) -> void * {
    (*static_cast<decltype(Drain) *>(Function))();
    return nullptr;
  };
  // Under a ulimit, make do with fewer threads, where std::thread would abort.
  std::vector<pthread_t> Helpers;
  for (pthread_t Helper; Helpers.size() + 1 < Threads &&
                         pthread_create(&Helper, nullptr, Start, &Drain) == 0;)
    Helpers.push_back(Helper);
  Drain();
  for (pthread_t Helper : Helpers)
    pthread_join(Helper, nullptr);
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
