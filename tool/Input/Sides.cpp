//===- Sides.cpp - The two builds that diff and check compare -------------===//

#include "Input/Sides.h"
#include "Input/Containers.h"
#include "Input/Schema1.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include <set>

using namespace llvm;

namespace irsummary {

void SideOptions::addOptions(OptionTable &Table) {
  Pipeline.addOptions(Table);
  Table.add("old", "FLAGS", "compiler flags for the old side (-O0)", OldFlags);
  Table.add("new", "FLAGS", "compiler flags for the new side (-O2)", NewFlags);
}

static ReadPlan planSide(const Loader &Load, StringRef Flags,
                         const WantedDetail &Wanted) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Flags, Saver, Words);
  ReadPlan Plan = Load.planFor(Wanted);
  append_range(Plan.ForSources.Flags, Words);
  return Plan;
}

static bool hasLinkStage(ArrayRef<ModuleSummary> Modules) {
  return any_of(
      Modules, [](const Origin &From) { return From.LTOStage == Stage::Link; });
}

static void findMismatches(Sides &Both) {
  for (auto [Key, Field] : AllSettings) {
    auto ValuesIn = [Field = Field](ArrayRef<ModuleSummary> Modules) {
      std::set<std::string> Values;
      for (const Origin &From : Modules)
        if (!(From.Settings.*Field).empty())
          Values.insert(From.Settings.*Field);
      return std::vector<std::string>(Values.begin(), Values.end());
    };
    std::vector<std::string> Old = ValuesIn(Both.Old), New = ValuesIn(Both.New);
    // An IR file shows its level only if that is O0, Os or Oz.
    for (auto [Known, Other] : {std::pair(&Old, &New), std::pair(&New, &Old)})
      if (Key == "level" && Other->empty() && Known->size() == 1 &&
          !hasSchema1(Both.Old) &&
          is_contained(ArrayRef<StringRef>{"O0", "Os", "Oz"}, Known->front()))
        Other->push_back("not " + Known->front());
    if (!Old.empty() && !New.empty() && Old != New)
      Both.Mismatches.push_back(Key.str() + ": " + listSome(Old, 3) + " -> " +
                                listSome(New, 3));
  }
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
  ReadPlan OldPlan = planSide(Load, OldFlags, Wanted),
           NewPlan = planSide(Load, NewFlags, Wanted);
  auto Found = Load.readEach({OldPath, NewPath}, {&OldPlan, &NewPlan},
                             /*AreSides=*/true);
  if (!Found)
    return Found.takeError();
  if (Error E =
          Load.takeSummaries(Found->front(), OldPath).moveInto(Result.Old))
    return E;
  if (Error E = Load.takeSummaries(Found->back(), NewPath).moveInto(Result.New))
    return E;
  if (Found->back().Builds.size() == 1)
    Result.NewRoot = Found->back().Builds.front().Root;
  if (hasSchema1(Result.Old) || hasSchema1(Result.New)) {
    Load.Log.note((hasSchema1(Result.Old) ? OldPath : NewPath) +
                  " holds records of schema 1, so only counts are compared; "
                  "save it again to see every change");
    convertToSchema1(Result.Old);
    convertToSchema1(Result.New);
  }
  // Whoever gives the flags for one source knows how they differ.
  if (!OneSource)
    findMismatches(Result);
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
    Plan.ForSources.Request.Before = Plan.ForIR->Request.Before = true;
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
