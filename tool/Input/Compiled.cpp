//===- Compiled.cpp - Inputs that a compiler must run on first ------------===//

#include "Input/Compiled.h"
#include "Input/IRReader.h"
#include "Input/Pastes.h"
#include "Input/RecordStream.h"

using namespace llvm;

namespace irsummary {

/// Replaces the functions of \p M with those of \p Bitcode. The compiler has
/// just written that, so it is safe to read in this process.
static void readListings(const Job &J, StringRef Bitcode, unsigned Threads,
                         ModuleSummary &M, Contents &Found) {
  PieceSummary Listed =
      summarizePiece({Piece::Bitcode, J.Input, Bitcode},
                     {J.Request.Level, FunctionFilter(J.Request.Functions),
                      /*KeepRejected=*/true},
                     Threads);
  if (Listed.Failure.empty())
    Listed.Modules.front().replaceFunctionsOf(M);
  else
    Found.Errors.push_back(Listed.Failure);
}

static std::shared_ptr<const SourceMap> withoutChecksums(const SourceMap *Map) {
  if (!Map)
    return nullptr;
  auto Copy = std::make_shared<SourceMap>(*Map);
  for (SourceMap::File &File : Copy->Files)
    File.Checksum.clear();
  return Copy;
}

Contents readResult(const Job &J, const JobResult &Result,
                    const WantedDetail &Wanted, unsigned Threads) {
  // The plugin has picked the functions already.
  WantedDetail All{J.Request.Level, {}};
  All.Steps = Wanted.Steps;
  Contents Found;
  auto Read = [&](const JobOutput &Output) {
    const MemoryBuffer *Records = Output.Records.get();
    Contents Some = readRecords(J.Input, Records ? Records->getBuffer() : "",
                                /*RestFD=*/-1, All, Threads);
    // A compiler that dies may leave half a record, which is no second error.
    if (Result.Failure.empty())
      append_range(Found.Errors, Some.Errors);
    return Some;
  };
  auto ReadModule = [&](const JobOutput &Output) {
    std::vector<ModuleSummary> Modules = Read(Output).Modules;
    ModuleSummary M =
        Modules.empty() ? ModuleSummary() : std::move(Modules.back());
    // The plugin has hashed the files as they are now, which is not as they
    // were when this input was preprocessed.
    if (Output.Bitcode && (endsWith(J.Input, ".i") || endsWith(J.Input, ".ii")))
      for (PackedSummary &F : M.Functions)
        sharedPool().edit(
            F, [](Summary &S) { S.Source = withoutChecksums(S.Source.get()); });
    if (Output.Bitcode && Result.Failure.empty())
      readListings(J, Output.Bitcode->getBuffer(), Threads, M, Found);
    return M;
  };

  ModuleSummary After = ReadModule(Result.After);
  Found.SkippedOptNone = Result.SkippedOptNone;
  if (J.Request.Steps) {
    // The steps before a crash are worth having.
    Found.Traces = Read(Result.Steps).Traces;
    for (ModuleTrace &Trace : Found.Traces) {
      Trace.Result = After.Functions;
      // A module without a function has no totals.
      if (!Trace.Totals && Result.Failure.empty())
        Trace.Totals.emplace();
    }
  } else if (Result.Failure.empty() && J.Request.Before) {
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

Contents compileSource(const Toolchain &Tools, const Job &J,
                       const WantedDetail &Wanted, unsigned Threads) {
  return readResult(J, runJob(Tools, J), Wanted, Threads);
}

Contents optimizePiece(const Toolchain &Tools, Job J, const Piece &IR,
                       const WantedDetail &Wanted, unsigned Threads,
                       bool &Rejected) {
  J.Input = IR.Name;
  J.IR = IR.Data;
  JobResult Result = runJob(Tools, J);
  std::string Paste;
  if (Result.RejectedIR && IR.Kind == Piece::Text &&
      Tools.parsesIncompleteIR() && !hasModuleHeader(IR.Data)) {
    J.IR = Paste = protectPaste(IR.Data);
    J.IsPaste = true;
    Result = runJob(Tools, J);
  }
  Rejected = Result.RejectedIR;
  Contents Found = readResult(J, Result, Wanted, Threads);
  if (J.IsPaste && !Rejected)
    Found.Notes.push_back(pasteNote(IR.Name));
  return Found;
}

} // namespace irsummary
