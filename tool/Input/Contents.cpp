//===- Contents.cpp - What a set of inputs holds --------------------------===//

#include "Input/Contents.h"
#include "llvm/ADT/StringMap.h"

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

void replaceFunctions(ModuleSummary &Saved, std::vector<PackedSummary> Listed) {
  StringMap<std::shared_ptr<const SourceMap>> Sources;
  for (PackedSummary F : Saved.Functions)
    if (auto Source = F.unpack().Source)
      Sources[F.name()] = std::move(Source);
  for (PackedSummary &F : Listed)
    if (auto It = Sources.find(F.name()); It != Sources.end())
      sharedPool().edit(F, [&](Summary &S) { S.Source = It->second; });
  Saved.Functions = std::move(Listed);
  Saved.Omitted = {};
}

} // namespace irsummary
