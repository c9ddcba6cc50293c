//===- Loader.cpp - Reads any mix of inputs -------------------------------===//

#include "Input/Loader.h"
#include "Input/Containers.h"
#include "Input/FileReader.h"
#include "Input/Schema1.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

ReadPlan Loader::planFor(WantedDetail Wanted) const {
  Job J;
  J.Flags = Inputs.CompilerFlags;
  J.DefaultLevel = Inputs.DefaultLevel;
  J.Request.After = true;
  J.Request.Level = Wanted.Level;
  if (!Wanted.Filter.empty())
    J.Request.Functions = Inputs.Functions;
  return {std::move(Wanted), std::move(J)};
}

ReadPlan Loader::planFor(WantedDetail Wanted, const PipelineOptions &Pipeline) {
  ReadPlan Plan = planFor(std::move(Wanted));
  Plan.ForSources.Passes = Pipeline.Passes;
  Plan.ForSources.Request.LiftOptNone = Pipeline.LiftOptNone;
  Plan.ForIR = Plan.ForSources;
  if (std::vector<std::string> Idle = flagsWithoutEffect(Inputs.CompilerFlags);
      !Idle.empty() && !Pipeline.Passes.empty())
    Log.note("--passes replaces clang's own pipeline, so these flags may "
             "not have their usual effect: " +
             join(Idle, " "));
  return Plan;
}

/// Says why \p Path gave nothing, or less than it might have.
static void explainGaps(StringRef Path, FileContents &Found, bool IsRust) {
  bool IsCargoFolder =
      any_of(ArrayRef<StringRef>{"/.rustc_info.json", "/.cargo-lock"},
             [&](StringRef Mark) { return sys::fs::exists(Path + Mark); });
  std::string Advice = IsRust || IsCargoFolder
                           ? "use 'ir-summary record -o DIR -- cargo build'"
                           : "compile with clang -flto, use 'ir-summary "
                             "record', or give -p BUILD_DIR";
  if (Found.empty() && Found.Errors.empty())
    Found.Errors.push_back(
        Path.str() + (Found.NativeObjects || IsCargoFolder
                          ? ": holds machine code but no bitcode; " + Advice
                          : ": holds no IR and no records (a linked program is "
                            "read only if it is named)"));
  else if (IsCargoFolder && Found.Builds.empty())
    Found.Notes.push_back(
        Path.str() + ": Cargo keeps no IR of a program's own code; " + Advice);
  else if (Found.NativeObjects)
    Found.Notes.push_back(Path.str() + ": passed over " +
                          plural(Found.NativeObjects, "object") +
                          " without bitcode; " + Advice);
}

Expected<std::vector<CompileCommand>>
Loader::commandsFor(const std::string &Path, const Toolchain &Tools) {
  bool IsWhole = isCompileDatabase(Path);
  std::vector<CompileCommand> Commands;
  if (!IsWhole && (Inputs.Database.empty() || !isSource(Path)))
    return Commands;
  const std::string &Database = IsWhole ? Path : Inputs.Database;
  if (!Databases.count(Database)) {
    FilesRead.push_back(Database);
    std::vector<std::string> Skipped;
    if (Error E = readDatabase(Database, Skipped).moveInto(Databases[Database]))
      return E;
    if (IsWhole && !Skipped.empty())
      Log.note(Database +
               ": passed over what is not C or C++ for clang or gcc: " +
               listSome(Skipped, 3));
  }
  copy_if(Databases[Database], std::back_inserter(Commands),
          [&](const CompileCommand &C) {
            return IsWhole || sys::fs::equivalent(C.path(), Path);
          });
  if (Commands.empty())
    return makeError(Database + " has no command for " +
                     (IsWhole ? "a C or C++ source" : Path));
  if (Words Dropped = dropUnknownFlags(Commands, Tools, KnownFlags[Tools.Clang],
                                       Inputs.jobs());
      !Dropped.empty())
    Log.note("left out what clang " + Twine(Tools.Major) +
             " does not take: " + join(Dropped, " "));
  return Commands;
}

Expected<std::vector<Contents>>
Loader::readEach(ArrayRef<std::string> Paths, ArrayRef<const ReadPlan *> Plans,
                 bool AreSides) {
  if (!Inputs.CompilerFlags.empty() && none_of(Inputs.Paths, needsCompiling))
    return makeError("the flags after '--' are for a C, C++ or Rust source; to "
                     "optimise IR, give --passes to diff or trace");
  std::vector<PlannedFile> Files;
  std::vector<size_t> Ends;
  for (auto [Path, Plan] : zip(Paths, Plans)) {
    Expected<std::vector<CompileCommand>> Commands =
        commandsFor(Path, Plan->Tools);
    if (!Commands)
      return Commands.takeError();
    for (CompileCommand &C : *Commands)
      Files.push_back({{C.path(), ""}, Plan, std::move(C)});
    if (Commands->empty())
      for (InputFile &File : filesAt(
               Path, [&](Error E) { Log.error(std::move(E)); },
               AreSides ? Paths : ArrayRef<std::string>()))
        Files.push_back({std::move(File), Plan});
    Ends.push_back(Files.size());
  }
  std::vector<FileContents> Results = readFiles(Files, Inputs.jobs());

  std::vector<Contents> Each;
  size_t Next = 0;
  for (auto [Path, End] : zip(Paths, Ends)) {
    FileContents Found;
    bool IsRust = false;
    for (; Next != End; ++Next) {
      FileContents &One = Results[Next];
      if (Files[Next].wasNamed() || !One.empty() || !One.Errors.empty())
        FilesRead.push_back(Files[Next].Path);
      Found.NativeObjects += One.NativeObjects;
      IsRust |= One.NativeObjects && endsWith(Files[Next].Path, ".rlib");
      Found.append(std::move(One));
    }
    explainGaps(Path, Found, IsRust);
    for (const BuildRecord &Build : Found.Builds)
      if (Build.Status != BuildRecord::Finished) {
        Unfinished.emplace_back(Path, Build);
        Log.note(Path + " holds only part of a build, which " +
                 (Build.Status == BuildRecord::Failed
                      ? "failed"
                      : "was killed or is still running"));
      }
    Log.notes(Found.Notes);
    for (const std::string &Message : Found.Errors)
      Log.error(Message);
    Each.push_back(std::move(Found));
  }
  return Each;
}

Expected<Contents> Loader::read(ArrayRef<std::string> Paths,
                                const ReadPlan &Plan) {
  Expected<std::vector<Contents>> Each =
      readEach(Paths, std::vector(Paths.size(), &Plan));
  if (!Each)
    return Each.takeError();
  Contents All;
  for (Contents &Found : *Each)
    All.append(std::move(Found));
  if (All.empty())
    return alreadyReported();
  return All;
}

Expected<std::vector<ModuleSummary>> Loader::takeSummaries(Contents &Found,
                                                           StringRef Where) {
  if (Found.empty())
    return alreadyReported();
  if (Found.Modules.empty())
    return makeError(Where + " holds no function records; read its " +
                     (Found.Traces.empty()
                          ? "changes with 'ir-summary diff INPUT'"
                          : "steps with 'ir-summary trace'"));
  if (hasSchema1(Found.Modules))
    convertToSchema1(Found.Modules);
  if (Error E = selectModules(Found.Modules, Inputs, Where, Log))
    return E;
  return std::move(Found.Modules);
}

Expected<std::vector<ModuleSummary>>
Loader::readSelectedFunctions(Detail Level) {
  Expected<Contents> Found =
      read(Inputs.Paths, planFor({Level, FunctionFilter(Inputs.Functions)}));
  if (!Found)
    return Found.takeError();
  auto Modules = takeSummaries(*Found, listSome(Inputs.Paths, 3));
  if (!Modules)
    return Modules;
  std::vector<StringRef> Symbols;
  if (!Inputs.Functions.empty())
    for (const ModuleSummary &M : *Modules)
      for (PackedSummary F : M.Functions)
        Symbols.push_back(F.name());
  FunctionFilter Filter(Inputs.Functions, Symbols);
  if (!Filter.empty())
    for (ModuleSummary &M : *Modules)
      erase_if(M.Functions,
               [&](PackedSummary F) { return !Filter.select(F.name()); });
  erase_if(*Modules,
           [](const ModuleSummary &M) { return M.Functions.empty(); });
  Log.notes(unmatchedNotes(Filter, Inputs.names()));
  if (Modules->empty() && Filter.empty())
    Log.note("no function with a body in " + Inputs.names());
  return Modules;
}

} // namespace irsummary
