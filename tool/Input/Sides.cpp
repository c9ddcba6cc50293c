//===- Sides.cpp - The two builds that diff and check compare -------------===//

#include "Input/Sides.h"
#include "Input/Containers.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace irsummary {

void SideOptions::addOptions(OptionTable &Table) {
  Pipeline.addOptions(Table);
  Table.add("old", "FLAGS", "compiler flags for the old side (-O0)", OldFlags);
  Table.add("new", "FLAGS", "compiler flags for the new side (-O2)", NewFlags);
}

static Expected<std::vector<ModuleSummary>>
readSide(Loader &Load, const std::string &Path, StringRef Flags,
         const WantedDetail &Wanted) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Flags, Saver, Words);
  ReadPlan Plan = Load.planFor(Wanted);
  append_range(Plan.ForSources.Flags, Words);
  return Load.readSummaries(Path, Plan);
}

static bool hasLinkStage(ArrayRef<ModuleSummary> Modules) {
  return any_of(
      Modules, [](const Origin &From) { return From.LTOStage == Stage::Link; });
}

static Expected<Sides> readTwo(Loader &Load, const SideOptions &Opts,
                               const WantedDetail &Wanted) {
  const std::string &OldPath = Load.Inputs.Paths.front(),
                    &NewPath = Load.Inputs.Paths.back();
  bool OneSource = Load.Inputs.Paths.size() == 1;
  if ((Opts.OldFlags && !isSource(OldPath)) ||
      (Opts.NewFlags && !isSource(NewPath)))
    return makeError(
        "--old and --new are compiler flags, for a C or C++ source");
  if (OldPath == "-" && NewPath == "-")
    return makeError("standard input can be only one of the two sides");
  // A level after "--" is meant for the new side.
  bool HasLevel = any_of(Load.Inputs.CompilerFlags,
                         [](StringRef Flag) { return startsWith(Flag, "-O"); });
  std::string OldFlags = Opts.OldFlags.value_or(OneSource ? "-O0" : "");
  std::string NewFlags =
      Opts.NewFlags.value_or(OneSource && !HasLevel ? "-O2" : "");

  Sides Result;
  Result.Title = printable(joinParts(
      {OldPath, OldFlags, "->", OneSource ? "" : NewPath,
       OneSource && NewFlags.empty() ? join(Load.Inputs.CompilerFlags, " ")
                                     : NewFlags},
      " "));
  Error OldError =
      readSide(Load, OldPath, OldFlags, Wanted).moveInto(Result.Old);
  // The other side would only say the same again.
  if (OldError && (OneSource || !Load.Log.hasErrors()))
    return OldError;
  Error NewError =
      readSide(Load, NewPath, NewFlags, Wanted).moveInto(Result.New);
  if (Error E = joinErrors(std::move(OldError), std::move(NewError)))
    return E;
  if (hasLinkStage(Result.Old) != hasLinkStage(Result.New))
    Load.Log.note(
        "only one side is the link stage of an LTO build, so much will differ");
  return Result;
}

static Expected<Sides> readChanges(Loader &Load, const SideOptions &Opts,
                                   const WantedDetail &Wanted) {
  StringRef Passes = Opts.Pipeline.Passes;
  ReadPlan Plan = Load.planFor(Wanted);
  if (!Passes.empty()) {
    Plan = Load.planFor(Wanted, Opts.Pipeline);
    Plan.ForSources.Wanted.Before = Plan.ForIR->Wanted.Before = true;
  }
  Expected<Contents> Found = Load.read(Load.Inputs.Paths, Plan);
  if (!Found)
    return Found.takeError();
  if (Found->Changes.empty())
    return makeError(Passes.empty()
                         ? "one input needs a second, or --passes=PIPELINE, to "
                           "be compared with"
                         : "--passes needs IR or a source, not saved records");
  if (Error E = selectModules(Found->Changes, Load.Inputs, Load.Inputs.names(),
                              Load.Log))
    return E;
  if (Found->SkippedOptNone)
    Load.Log.note(optNoneNote(Found->SkippedOptNone));
  if (Passes.empty())
    Load.Log.note(
        "saved changes leave out unchanged functions, so the totals do too");

  Sides Result;
  Result.Title = joinParts({Load.Inputs.names(), printable(Passes)}, ", ");
  for (ModuleChange &M : Found->Changes) {
    Result.Old.push_back({M, std::move(M.Before)});
    Result.New.push_back({M, std::move(M.After)});
  }
  return Result;
}

Expected<Sides> readSides(Loader &Load, const SideOptions &Opts,
                          const WantedDetail &Wanted) {
  bool HasFlags = Opts.OldFlags || Opts.NewFlags;
  if (!Opts.Pipeline.Passes.empty())
    return HasFlags
               ? makeError("give --passes, or --old and --new, but not both")
               : readChanges(Load, Opts, Wanted);
  if (Opts.Pipeline.LiftOptNone)
    return makeError("--lift-optnone needs --passes");
  if (Load.Inputs.Paths.size() > 2)
    return makeError("expected OLD and NEW, but got " +
                     plural(Load.Inputs.Paths.size(), "input") +
                     "; give a folder for each side");
  if (Load.Inputs.Paths.size() == 2 || HasFlags ||
      isSource(Load.Inputs.Paths.front()))
    return readTwo(Load, Opts, Wanted);
  return readChanges(Load, Opts, Wanted);
}

} // namespace irsummary
