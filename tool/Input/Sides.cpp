//===- Sides.cpp - The two builds that diff and check compare -------------===//

#include "Input/Sides.h"
#include "Input/Containers.h"
#include "Input/Schema1.h"
#include "Input/Selection.h"
#include "Platform/Heap.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "Toolchain/Plugins.h"
#include "Toolchain/Rust.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include <set>

using namespace llvm;

namespace irsummary {

void SideOptions::addOptions(OptionTable &Table) {
  Pipeline.addOptions(Table);
  Table.add("old", "FLAGS", "the old side's flags, after any clang or opt",
            OldFlags);
  Table.add("new", "FLAGS", "the same for the new side", NewFlags);
  Table.add("plugin", "PATH", "our plugin for an LLVM of your own; repeatable",
            Plugins);
}

std::string SideOptions::passesFor(const InputOptions &Inputs) const {
  bool IsIR = none_of(Inputs.Paths, needsCompiling);
  return Pipeline.Passes.empty() && IsIR && (OldFlags || NewFlags)
             ? "default<O2>"
             : Pipeline.Passes;
}

/// Gives each of \p Both the level that the user has left out and must mean.
static void settleLevels(std::array<Compiler, 2> &Both, const SideOptions &Opts,
                         Loader &Load, bool ComparesLevels) {
  auto &[Old, New] = Both;
  auto Assume = [](Compiler &C, const std::string &Level) {
    C.Flags.insert(C.Flags.begin(), Level);
    C.Label = C.Label.empty() ? Level : C.Label;
  };
  bool HasDatabase = !Load.Inputs.Database.empty() ||
                     any_of(Load.Inputs.Paths, isCompileDatabase);
  bool HasCommon = hasLevel(Load.Inputs.CompilerFlags),
       IsNamed = Old.IsNamed || New.IsNamed;
  bool HasNone = !hasLevel(Old.Flags) && !hasLevel(New.Flags),
       VariesOtherFlags =
           (Opts.OldFlags || Opts.NewFlags) && HasNone && !HasCommon;
  if (ComparesLevels && !IsNamed && !VariesOtherFlags) {
    // A level after "--" is meant for the new side.
    if (!Opts.OldFlags)
      Assume(Old, "-O0");
    if (!Opts.NewFlags && !HasCommon)
      Assume(New, "-O2");
  } else if (!HasCommon && !HasDatabase &&
             (IsNamed || Load.Inputs.Paths.size() == 1)) {
    for (auto [C, IsGiven] : {std::pair(&Old, Opts.OldFlags.has_value()),
                              {&New, Opts.NewFlags.has_value()}})
      if (HasNone || !IsGiven)
        C->DefaultLevel = "-O2";
  }
  if (!HasCommon && !HasDatabase && Opts.OldFlags && Opts.NewFlags &&
      hasLevel(Old.Flags) != hasLevel(New.Flags))
    Load.Log.note(Twine(hasLevel(Old.Flags) ? "--new" : "--old") +
                  " has no -O level, and so means -O0; flags for both sides go "
                  "after '--'");
}

Expected<std::array<Compiler, 2>>
SideOptions::compilers(Loader &Load, bool ComparesLevels,
                       bool ReadsBitcode) const {
  std::array<Compiler, 2> Both;
  bool ForIR = none_of(Load.Inputs.Paths, needsCompiling),
       UsesOpt = !passesFor(Load.Inputs).empty();
  for (auto [C, Text] : zip(Both, std::array{OldFlags, NewFlags})) {
    if (Error E = Compiler::parse(Text.value_or(""), ForIR, Plugins,
                                  /*IsNew=*/&C == &Both.back())
                      .moveInto(C))
      return E;
    if (C.IsOpt && !UsesOpt)
      return makeError(
          "'" + C.Label +
          "' runs on IR; for a source, name a clang or give --passes");
    if (Error E =
            C.IsNamed ? C.Tools.require(&Toolchain::Plugin) : Error::success())
      return E;
  }
  const Toolchain &Newer =
      Both[Both[1].Tools.Major > Both[0].Tools.Major].Tools;
  if (ReadsBitcode && Newer.Major > LLVM_VERSION_MAJOR)
    return handOverToToolOf(Newer.Plugin);
  if (!UsesOpt)
    settleLevels(Both, *this, Load, ComparesLevels);
  return Both;
}

static ReadPlan planSide(Loader &Load, const Compiler &C,
                         const PipelineOptions &Pipeline,
                         const WantedDetail &Wanted) {
  ReadPlan Plan = Pipeline.Passes.empty() ? Load.planFor(Wanted)
                                          : Load.planFor(Wanted, Pipeline);
  Plan.Tools = C.Tools;
  C.applyTo(Plan.ForSources);
  if (Plan.ForIR)
    C.applyTo(*Plan.ForIR);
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
  PipelineOptions Pipeline = {Opts.passesFor(Load.Inputs),
                              Opts.Pipeline.LiftOptNone};
  if (Pipeline.Passes.empty() && ((Opts.OldFlags && !needsCompiling(OldPath)) ||
                                  (Opts.NewFlags && !needsCompiling(NewPath))))
    return makeError(
        "--old and --new are for two sources, or for IR on both sides");
  if (OldPath == "-" && NewPath == "-")
    return makeError("standard input can be only one of the two sides");
  auto Compilers =
      Opts.compilers(Load, /*ComparesLevels=*/OneSource, Wanted.Level.Listing);
  if (!Compilers)
    return Compilers.takeError();
  const auto &[Old, New] = *Compilers;

  Sides Result;
  Result.Title = joinParts(
      {printable(OldPath), Old.Label, "->", OneSource ? "" : printable(NewPath),
       OneSource && New.Label.empty() && !Old.IsNamed
           ? printable(join(Load.Inputs.CompilerFlags, " "))
           : New.Label},
      " ");
  ReadPlan OldPlan = planSide(Load, Old, Pipeline, Wanted),
           NewPlan = planSide(Load, New, Pipeline, Wanted);
  // A crate is named after its file, and its name is part of every symbol.
  if (isRustSource(OldPath) && isRustSource(NewPath) &&
      valuesOf(OldPlan.ForSources.Flags, "--crate-name").empty())
    OldPlan.ForSources.Flags.push_back("--crate-name=" + crateNameOf(NewPath));
  sharedPool().beginSharingAll();
  auto Found = Load.readEach({OldPath, NewPath}, {&OldPlan, &NewPlan},
                             /*AreSides=*/true);
  sharedPool().endSharingAll();
  releaseFreedMemory();
  if (!Found)
    return Found.takeError();
  if (unsigned Skipped = Found->back().SkippedOptNone;
      Skipped && !Pipeline.Passes.empty())
    Load.Log.note(optNoneNote(Skipped));
  if (Error E =
          Load.takeSummaries(Found->front(), OldPath).moveInto(Result.Old))
    return E;
  if (Error E = Load.takeSummaries(Found->back(), NewPath).moveInto(Result.New))
    return E;
  auto HasGaps = [](const Contents &Side) {
    return !Side.Errors.empty() || any_of(Side.Builds, [](auto &B) {
      return B.Status != BuildRecord::Finished;
    });
  };
  Result.OldHasGaps = HasGaps(Found->front());
  Result.NewHasGaps = HasGaps(Found->back());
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
  if (!Opts.Pipeline.Passes.empty() && !HasFlags)
    return readChanges(Load, Opts, Wanted);
  if (Opts.Pipeline.LiftOptNone && Opts.passesFor(Load.Inputs).empty())
    return makeError("--lift-optnone needs --passes");
  if (Load.Inputs.Paths.size() > 2)
    return makeError("expected OLD and NEW, but got " +
                     plural(Load.Inputs.Paths.size(), "input") +
                     "; give a folder for each side");
  if (Load.Inputs.Paths.size() == 2 || HasFlags ||
      needsCompiling(Load.Inputs.Paths.front()))
    return readTwo(Load, Opts, Wanted);
  return readChanges(Load, Opts, Wanted);
}

} // namespace irsummary
