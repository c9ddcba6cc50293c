//===- Lab.cpp - Runs the experiments of explain --------------------------===//

#include "Explain/Lab.h"
#include "Input/Compiled.h"
#include "Input/IRReader.h"
#include "llvm/BinaryFormat/Magic.h"

using namespace llvm;

namespace irsummary {

Lab::Lab(PerSide<Compiler> Both, PerSide<Job> Work, unsigned Threads)
    : Compilers(std::move(Both)), Jobs(std::move(Work)), Threads(Threads),
      First(Compilers[NewSide].Tools.Major < Compilers[OldSide].Tools.Major
                ? NewSide
                : OldSide),
      Second(First == OldSide ? NewSide : OldSide) {
  for (auto [C, J] : zip(Compilers, Jobs))
    C.applyTo(J);
}

Trial Lab::finish(Side S, const Job &J) {
  JobResult Done = runJob(Compilers[S].Tools, J);
  Meter->stepDone();
  Contents Found = readResult(J, Done);
  Trial T;
  if (!Found.Errors.empty()) {
    T.Failure = Found.Errors.back();
    return T;
  }
  T.Result = std::move(Found.Modules.front());
  T.SkippedOptNone = Done.SkippedOptNone;
  if (Done.Kept)
    T.Kept = Done.Kept->getBuffer().str();
  if (Done.Passes)
    T.Failure =
        toString(PassList::decode(Done.Passes->getBuffer()).moveInto(T.Passes));
  return T;
}

Trial Lab::compile(Side S, bool WithGraphs) {
  Job J = Jobs[S];
  J.Request.After = J.Request.Level.Source = J.Request.Level.Sites = true;
  J.Request.Level.Structure = J.Request.Level.Listing = WithGraphs;
  J.Trial.emplace().Keep = Experiment::Start;
  J.Trial->ListsPasses = true;
  return finish(S, J);
}

Trial Lab::run(Side S, StringRef IR, Experiment Plan, bool WithResult) {
  Job J = Jobs[S];
  J.IR = IR;
  J.IsQuiet = true;
  J.Request.After = WithResult;
  J.Trial = std::move(Plan);
  return finish(S, J);
}

void Lab::forBoth(function_ref<void(Side)> Work) const {
  runInParallel(2, Threads, [&](size_t S, unsigned) { Work(Side(S)); });
}

ModuleSummary readModule(StringRef IR, ArrayRef<std::string> Symbols) {
  WantedDetail Wanted{Detail(), FunctionFilter(Symbols)};
  Wanted.Level.Listing = true;
  PieceSummary Read = summarizePiece(
      {identify_magic(IR) == file_magic::bitcode ? Piece::Bitcode : Piece::Text,
       "", IR},
      Wanted, /*Threads=*/1);
  return Read.Modules.empty() ? ModuleSummary()
                              : Read.Modules.front().takePooled();
}

} // namespace irsummary
