//===- Compiled.cpp - Inputs that a compiler must run on first ------------===//

#include "Input/Compiled.h"
#include "Input/Fragments.h"

using namespace llvm;

namespace irsummary {

static Contents readResult(const Job &J, const JobResult &Result,
                           unsigned Threads) {
  Contents Found;
  auto Read = [&](const std::unique_ptr<MemoryBuffer> &Records) {
    Contents Some = readRecords(J.Input, Records ? Records->getBuffer() : "",
                                J.Wanted.Level, Threads);
    // A compiler that dies may leave half a record, which is no second error.
    if (Result.Failure.empty())
      append_range(Found.Errors, Some.Errors);
    return Some;
  };
  // A module without a function leaves no record.
  Origin Unseen;
  Unseen.Module = J.Input;
  auto ReadModule = [&](const std::unique_ptr<MemoryBuffer> &Records) {
    std::vector<ModuleSummary> Modules = Read(Records).Modules;
    return Modules.empty() ? ModuleSummary{Unseen, {}}
                           : std::move(Modules.back());
  };

  ModuleSummary After = ReadModule(Result.After);
  Found.SkippedOptNone = Result.SkippedOptNone;
  if (J.Wanted.Steps) {
    // The steps before a crash are worth having.
    Found.Traces = Read(Result.Steps).Traces;
    if (Found.Traces.empty() && Result.Failure.empty())
      Found.Traces.push_back({Unseen, {}, PipelineTotals()});
    if (!Found.Traces.empty())
      Found.Traces.back().Result = std::move(After.Functions);
  } else if (Result.Failure.empty() && J.Wanted.Before) {
    ModuleSummary Before = ReadModule(Result.Before);
    Found.Changes.push_back(
        {Before, std::move(Before.Functions), std::move(After.Functions)});
  } else if (Result.Failure.empty()) {
    Found.Modules.push_back(std::move(After));
  }
  if (!Result.Failure.empty())
    Found.Errors.push_back(Result.Failure);

  // opt names a module without a source after where it read it from.
  Found.forEachOrigin([&](Origin &From) {
    if (From.Module == "<stdin>")
      From.Module = J.Input;
  });
  return Found;
}

Contents compileSource(const Toolchain &Tools, const Job &J, unsigned Threads) {
  return readResult(J, runJob(Tools, J), Threads);
}

Contents optimizePiece(const Toolchain &Tools, Job J, const Piece &IR,
                       unsigned Threads, bool &Rejected) {
  J.Input = IR.Name;
  J.IR = IR.Data;
  JobResult Result = runJob(Tools, J);
  std::string Paste;
  if (Result.RejectedIR && IR.Kind == Piece::Text &&
      Tools.parsesIncompleteIR() && !hasModuleHeader(IR.Data)) {
    J.IR = Paste = protectFragment(IR.Data);
    J.IsPaste = true;
    Result = runJob(Tools, J);
  }
  Rejected = Result.RejectedIR;
  Contents Found = readResult(J, Result, Threads);
  if (J.IsPaste && !Rejected)
    Found.Notes.push_back(pasteNote(IR.Name));
  return Found;
}

} // namespace irsummary
