//===- Progress.cpp - A line that says how far the work is ----------------===//

#include "Platform/Progress.h"
#include "Platform/Threads.h"
#include "Report/Table.h"
#include "Support/Text.h"
#include <unistd.h>

using namespace llvm;

namespace irsummary {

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
