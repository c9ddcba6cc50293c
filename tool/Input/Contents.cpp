//===- Contents.cpp - What a set of inputs holds --------------------------===//

#include "Input/Contents.h"

using namespace llvm;

namespace irsummary {

void Contents::append(Contents Other) {
  auto MoveAll = [](auto &From, auto &To) {
    if (To.empty())
      To = std::move(From);
    else
      llvm::move(From, std::back_inserter(To));
  };
  MoveAll(Other.Modules, Modules);
  MoveAll(Other.Traces, Traces);
  MoveAll(Other.Changes, Changes);
  append_range(Builds, Other.Builds);
  SkippedOptNone += Other.SkippedOptNone;
  append_range(Errors, Other.Errors);
  append_range(Notes, Other.Notes);
}

SummaryPool &sharedPool() {
  // Never destroyed: freeing it piece by piece would only delay the exit.
  static auto &Pool = *new SummaryPool;
  return Pool;
}

} // namespace irsummary
