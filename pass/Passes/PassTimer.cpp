//===- PassTimer.cpp - How long each pass takes on each function ----------===//

#include "Passes/PassTimer.h"

using namespace llvm;

namespace irsummary {

void PassTimer::finish(Run &R) {
  if (!Enabled || !R.Counts)
    return;
  pause(R);
  int64_t Nanoseconds = std::chrono::nanoseconds(R.Spent).count();
  if (R.PassID >= Passes.size())
    Passes.resize(R.PassID + 1);
  PassTime &Whole = Passes[R.PassID];
  if (Whole.Runs++ == 0)
    Whole.Pass = R.Pass.str();
  Whole.Nanoseconds += Nanoseconds;
  if (R.Symbol.empty())
    return;

  FunctionTotals &F = Functions[R.Symbol.data()];
  F.Symbol = R.Symbol;
  auto It =
      find_if(F.ByPass, [&](const Total &T) { return T.PassID == R.PassID; });
  Total &T =
      It != F.ByPass.end() ? *It : F.ByPass.emplace_back(Total{R.PassID});
  ++T.Runs;
  T.Nanoseconds += Nanoseconds;
  if (Nanoseconds >= T.Slowest) {
    T.Slowest = Nanoseconds;
    T.Instructions = R.Instructions;
  }
}

std::vector<PassTime> PassTimer::takeTimes() {
  // A module has tens of thousands of pairs, nearly all of microseconds. This
  // keeps the slowest, as a heap with the quickest of them on top.
  constexpr size_t MostPairs = 200;
  auto IsSlower = [](const PassTime &A, const PassTime &B) {
    return A.Nanoseconds > B.Nanoseconds;
  };
  std::vector<PassTime> Times;
  for (const auto &[Key, F] : Functions)
    for (const Total &T : F.ByPass) {
      if (Times.size() == MostPairs) {
        if (T.Nanoseconds <= Times.front().Nanoseconds)
          continue;
        std::pop_heap(Times.begin(), Times.end(), IsSlower);
        Times.pop_back();
      }
      Times.push_back({Passes[T.PassID].Pass, F.Symbol.str(),
                       int64_t(T.Nanoseconds), T.Runs, T.Instructions});
      std::push_heap(Times.begin(), Times.end(), IsSlower);
    }
  copy_if(std::exchange(Passes, {}), std::back_inserter(Times),
          [](const PassTime &Whole) { return Whole.Runs; });
  llvm::sort(Times, IsSlower);
  Functions.clear();
  return Times;
}

} // namespace irsummary
