//===- Pipeline.cpp - Runs passes with opt --------------------------------===//

#include "Input/Pipeline.h"
#include "Input/Fragments.h"
#include "Input/IRReader.h"
#include "System/Programs.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

/// The line of opt's \p Messages that says why it failed on \p IR.
static Error failure(const Piece &IR, StringRef Passes, StringRef Messages) {
  StringRef Mistake = Messages.split("error: ir-summary: ").second;
  if (!Mistake.empty() || Messages.contains("invalid pipeline"))
    return makeError("bad pipeline '" + Passes + "'" +
                     (Mistake.empty() ? "" : ": ") + Mistake.split('\n').first);
  StringRef Reason = Messages.ltrim().split('\n').first;
  if (Messages.contains("input module is broken") ||
      Messages.contains("Broken module"))
    return makeError(IR.Name +
                     ": invalid IR, which no pass can run on: " + Reason);
  return makeError(IR.Name + ": opt failed on it: " +
                   (startsWith(Reason, "PLEASE") ? "a pass crashed" : Reason));
}

/// Runs \p Pipeline, which holds the user's \p Passes and writes records.
static Expected<Contents> runOpt(const Piece &IR, StringRef Passes,
                                 const Twine &Pipeline, Detail Level) {
  std::string Opt, Plugin;
  if (Error E = joinErrors(findLLVMProgram("opt").moveInto(Opt),
                           findPlugin().moveInto(Plugin)))
    return E;
  std::vector<std::string> Command = {Opt, "-load-pass-plugin=" + Plugin,
                                      ("-passes=" + Pipeline).str(),
                                      "-disable-output"};
  if (allowIncompleteIR())
    Command.emplace_back("-allow-incomplete-ir");
  std::string Messages;
  auto Run = [&](StringRef Input) {
    return outputOf(Command, {"", Input, Deadline::max(), &Messages});
  };
  // opt must see a pasted function as summarizePiece() did.
  auto Copy = IR.Kind == Piece::Text ? protectFragment(IR.Data) : std::nullopt;
  auto Output = Run(Copy ? StringRef(*Copy) : IR.Data);
  if (!Output && Copy) {
    consumeError(Output.takeError());
    Output = Run(IR.Data);
  }
  if (!Output) {
    std::string Reason = toString(Output.takeError());
    return failure(IR, Passes, Messages.empty() ? Reason : Messages);
  }

  // What the user's own passes printed; the tool has its own notes.
  for (StringRef Line : split(Messages, '\n'))
    if (!Line.empty() && !startsWith(Line, "ir-summary: note: "))
      errs() << (Line + "\n").str();

  std::vector<std::vector<ParsedRecord>> Records(1);
  for (StringRef Line : split((*Output)->getBuffer(), '\n'))
    if (looksLikeRecords(Line))
      if (Error E =
              parseRecord(Line, Level).moveInto(Records[0].emplace_back()))
        return E;
  return gatherRecords(std::move(Records));
}

/// Reads \p IR here first, which gives better messages than opt does.
static Expected<ModuleSummary> readBefore(const Piece &IR,
                                          const Request &Wanted,
                                          const Options &Opts,
                                          Contents &Found) {
  Expected<std::vector<ModuleSummary>> Modules = summarizePiece(IR, Wanted, 1);
  if (!Modules)
    return Modules.takeError();
  ModuleSummary &M = Modules->front();
  // Passes that the user runs by hand are no stage of a build.
  M.LTOStage = Stage::None;
  if (!Opts.LiftOptNone)
    Found.SkippedOptNone += count_if(M.Functions, [&](const Summary &S) {
      return S.OptNone && Wanted.Filter.matches(S.Name);
    });
  return std::move(M);
}

static Reading readingOfSources(const Invocation &Call) {
  Reading How;
  How.Flags = {"-O2", "-Xclang", "-disable-llvm-passes"};
  append_range(How.Flags, Call.Trailing);
  return How;
}

static std::string wrapped(StringRef Passes, StringRef Wrapper,
                           const Options &Opts) {
  return (Wrapper + (Opts.LiftOptNone ? ";lift-optnone" : "") + ">(" + Passes +
          ")")
      .str();
}

Reading diffReading(const Invocation &Call, StringRef Passes,
                    const Request &Wanted) {
  Reading How = readingOfSources(Call);
  How.Process = [&Opts = Call.Opts, Passes, Wanted](const Piece &IR,
                                                    Contents &Found) -> Error {
    Expected<ModuleSummary> Before = readBefore(IR, Wanted, Opts, Found);
    if (!Before)
      return Before.takeError();
    // The wrapper is there for lift-optnone, and lets Passes be of any level.
    Expected<Contents> After =
        runOpt(IR, Passes,
               wrapped(Passes, "ir-summary-diff<output=/dev/null", Opts) +
                   ",ir-summary<format=json;output=-" +
                   (Wanted.Level == Detail::Structure ? ">" : ";brief>"),
               Wanted.Level);
    if (!After)
      return After.takeError();
    Found.Changes.push_back({*Before, std::move(Before->Functions), {}});
    if (!After->Modules.empty())
      Found.Changes.back().After = std::move(After->Modules.back().Functions);
    return Error::success();
  };
  return How;
}

Reading traceReading(const Invocation &Call, StringRef Passes) {
  Reading How = readingOfSources(Call);
  How.Process = [&Opts = Call.Opts, Passes](const Piece &IR,
                                            Contents &Found) -> Error {
    Expected<ModuleSummary> Before = readBefore(
        IR, {Detail::Counts, FunctionFilter(Opts.Functions)}, Opts, Found);
    if (!Before)
      return Before.takeError();
    Expected<Contents> Traced =
        runOpt(IR, Passes,
               wrapped(Passes, "ir-summary-trace<format=json;output=-", Opts),
               Detail::Counts);
    if (!Traced)
      return Traced.takeError();
    // A module with no function leaves no record.
    ModuleTrace Trace = Traced->Traces.empty()
                            ? ModuleTrace{{}, {}, PipelineTotals()}
                            : std::move(Traced->Traces.back());
    static_cast<Origin &>(Trace) = *Before;
    Found.Traces.push_back(std::move(Trace));
    return Error::success();
  };
  return How;
}

} // namespace irsummary
