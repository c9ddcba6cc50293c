//===- Sides.cpp - The two builds that diff and check compare -------------===//

#include "Input/Sides.h"
#include "Input/Pipeline.h"
#include "Input/Selection.h"
#include "Report/Cells.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace irsummary {

static std::vector<std::string> concatenate(ArrayRef<std::string> Common,
                                            StringRef Flags) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Flags, Saver, Words);
  std::vector<std::string> Result = Common;
  append_range(Result, Words);
  return Result;
}

static bool hasLinkStage(ArrayRef<ModuleSummary> Modules) {
  return any_of(
      Modules, [](const Origin &From) { return From.LTOStage == Stage::Link; });
}

static Expected<Sides> readTwo(Invocation &Call, const Request &Wanted) {
  const std::string &OldPath = Call.Inputs.front(),
                    &NewPath = Call.Inputs.back();
  bool OneSource = Call.Inputs.size() == 1;
  if ((Call.Opts.OldFlags && !isSource(OldPath)) ||
      (Call.Opts.NewFlags && !isSource(NewPath)))
    return makeError(
        "--old and --new are compiler flags, for a C or C++ source");
  if (OldPath == "-" && NewPath == "-")
    return makeError("standard input can be only one of the two sides");
  // A level after "--" is meant for the new side.
  bool HasLevel = any_of(Call.Trailing,
                         [](StringRef Flag) { return startsWith(Flag, "-O"); });
  std::string OldFlags = Call.Opts.OldFlags.value_or(OneSource ? "-O0" : "");
  std::string NewFlags =
      Call.Opts.NewFlags.value_or(OneSource && !HasLevel ? "-O2" : "");

  Sides Result;
  Result.Title = printable(joinParts(
      {OldPath, OldFlags, "->", OneSource ? "" : NewPath,
       OneSource && NewFlags.empty() ? join(Call.Trailing, " ") : NewFlags},
      " "));
  Error OldError =
      readSummaries(Call, OldPath,
                    {concatenate(Call.Trailing, OldFlags), "", Wanted, {}})
          .moveInto(Result.Old);
  // The other side would only say the same again.
  if (OldError && (OneSource || Call.Status == 0))
    return OldError;
  Error NewError =
      readSummaries(Call, NewPath,
                    {concatenate(Call.Trailing, NewFlags), "", Wanted, {}})
          .moveInto(Result.New);
  if (Error E = joinErrors(std::move(OldError), std::move(NewError)))
    return E;
  if (hasLinkStage(Result.Old) != hasLinkStage(Result.New))
    note(
        "only one side is the link stage of an LTO build, so much will differ");
  return Result;
}

static Expected<Sides> readChanges(Invocation &Call, const Request &Wanted) {
  StringRef Passes = Call.Opts.Passes;
  Reading How;
  if (!Passes.empty())
    How = diffReading(Call, Passes, Wanted);
  Expected<Contents> Found = readInputs(Call, Call.Inputs, How);
  if (!Found)
    return Found.takeError();
  if (Found->Changes.empty())
    return makeError(Passes.empty()
                         ? "one input needs a second, or --passes=PIPELINE, to "
                           "be compared with"
                         : "--passes needs IR or a source, not saved records");
  if (Error E = selectModules(Found->Changes, Call.Opts, Call.inputNames()))
    return E;
  noteOptNone(Found->SkippedOptNone);
  if (Passes.empty())
    note("saved changes leave out unchanged functions, so the totals do too");

  Sides Result;
  Result.Title = joinParts({Call.inputNames(), printable(Passes)}, ", ");
  for (ModuleChange &M : Found->Changes) {
    Result.Old.push_back({M, std::move(M.Before)});
    Result.New.push_back({M, std::move(M.After)});
  }
  return Result;
}

Expected<Sides> readSides(Invocation &Call, const Request &Wanted) {
  const Options &Opts = Call.Opts;
  bool HasFlags = Opts.OldFlags || Opts.NewFlags;
  if (!Opts.Passes.empty())
    return HasFlags
               ? makeError("give --passes, or --old and --new, but not both")
               : readChanges(Call, Wanted);
  if (Opts.LiftOptNone)
    return makeError("--lift-optnone needs --passes");
  if (Call.Inputs.size() > 2)
    return makeError("expected OLD and NEW, but got " +
                     plural(Call.Inputs.size(), "input") +
                     "; give a folder for each side");
  if (Call.Inputs.size() == 2 || HasFlags || isSource(Call.Inputs.front()))
    return readTwo(Call, Wanted);
  return readChanges(Call, Wanted);
}

} // namespace irsummary
