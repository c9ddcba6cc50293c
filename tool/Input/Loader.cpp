//===- Loader.cpp - Reads any mix of inputs -------------------------------===//

#include "Input/Loader.h"
#include "Input/IRReader.h"
#include "Input/Selection.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "System/CrashGuard.h"
#include "System/Programs.h"
#include "System/Workers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

namespace {
struct Outcome {
  Contents Found;
  std::vector<std::string> Errors;
  unsigned NativeObjects = 0;
  bool NativeRust = false; ///< Whether some of those are in an .rlib.

  void add(Error E) {
    handleAllErrors(std::move(E), [&](const ErrorInfoBase &Info) {
      Errors.push_back(Info.message());
    });
  }
  void add(Outcome Other) {
    Found.append(std::move(Other.Found));
    append_range(Errors, Other.Errors);
    NativeObjects += Other.NativeObjects;
    NativeRust |= Other.NativeRust;
  }
};
} // namespace

/// Keeps the good lines: the last one of a killed compile can be cut short.
static Outcome readRecords(const Piece &P, Detail Level, unsigned Jobs) {
  SmallVector<StringRef, 0> Lines;
  P.Data.split(Lines, '\n');
  constexpr size_t LinesPerTask = 256;
  size_t Tasks = divideCeil(Lines.size(), LinesPerTask);
  std::vector<std::vector<ParsedRecord>> Parsed(Tasks);
  std::vector<std::string> Errors(Tasks);
  runInParallel(Tasks, Jobs, [&](size_t Task, unsigned) {
    for (size_t I = Task * LinesPerTask;
         I != std::min(Lines.size(), (Task + 1) * LinesPerTask); ++I) {
      if (Lines[I].trim().empty())
        continue;
      Expected<ParsedRecord> Record = parseRecord(Lines[I].trim(), Level);
      if (Record)
        Parsed[Task].push_back(std::move(*Record));
      else if (std::string Message = toString(Record.takeError());
               Errors[Task].empty())
        Errors[Task] = (P.Name + ":" + Twine(I + 1) + ": " + Message).str();
    }
  });
  Outcome Result{gatherRecords(std::move(Parsed)), {}};
  if (auto First = find_if(Errors, [](auto &E) { return !E.empty(); });
      First != Errors.end())
    Result.Errors.push_back(*First);
  return Result;
}

static Outcome readPiece(const Piece &P, const Reading &How, unsigned Jobs) {
  if (P.Kind == Piece::Records)
    return readRecords(P, How.Wanted.Level, Jobs);
  Outcome Result;
  Result.add(CrashGuard::earlierCrash(P.Name));
  if (!Result.Errors.empty())
    return Result;
  if (How.Process)
    Result.add(How.Process(P, Result.Found));
  else
    Result.add(
        summarizePiece(P, How.Wanted, Jobs).moveInto(Result.Found.Modules));
  return Result;
}

static Expected<OpenedFile> compile(const std::string &Path,
                                    const Reading &How) {
  if (std::error_code EC = sys::fs::access(Path, sys::fs::AccessMode::Exist))
    return makeError(Path + ": " + EC.message());
  std::vector<std::string> Command(1);
  if (Error E = findLLVMProgram("clang").moveInto(Command.front()))
    return E;
  append_range(Command, ArrayRef<StringRef>{"-w", "-c", "-emit-llvm"});
  append_range(Command, How.Flags);
  if (!How.InClang.empty()) {
    Expected<std::string> Plugin = findPlugin();
    if (!Plugin)
      return Plugin.takeError();
    Command.push_back("-fpass-plugin=" + *Plugin);
  }
  // clang would take a name that starts with "@" for a file of flags.
  append_range(Command, ArrayRef<std::string>{
                            (startsWith(Path, "@") ? "./" : "") + Path, "-o",
                            How.InClang.empty() ? "-" : "/dev/null"});
  auto Output = outputOf(Command, {"IR_SUMMARY=" + How.InClang});
  if (!Output)
    return makeError(Path + ": " + toString(Output.takeError()));
  if ((*Output)->getBufferSize() == 0)
    return makeError(Path + ": clang gave no function with these flags");
  return openBuffer(std::move(*Output), Path);
}

static Outcome readFile(const InputFile &File, const Reading &How,
                        unsigned Jobs) {
  Outcome Result;
  OpenedFile Opened;
  bool Compiled = File.wasNamed() && isSource(File.Path);
  Result.add(
      (Compiled ? compile(File.Path, How) : openFile(File)).moveInto(Opened));
  append_range(Result.Errors, Opened.Errors);
  Result.NativeObjects = Opened.NativeObjects;
  Result.NativeRust = Opened.NativeObjects && endsWith(File.Path, ".rlib");

  std::vector<Outcome> Parts(Opened.Pieces.size());
  runInParallel(Parts.size(), Jobs, [&](size_t I, unsigned Share) {
    const Piece &P = Opened.Pieces[I];
    Parts[I] = readPiece(P, How, Share);
    if (P.Kind != Piece::Records)
      Parts[I].Found.forEachOrigin([&](Origin &From) {
        From.File = StringRef(P.Name).drop_front(
            File.wasNamed() ? 0 : File.Path.size() - File.Within.size());
      });
  });
  for (Outcome &Part : Parts)
    Result.add(std::move(Part));
  return Result;
}

/// Says why \p Path gave nothing, or less than it might have.
static void explainGaps(StringRef Path, Outcome &Result) {
  StringRef Advice =
      Result.NativeRust
          ? "build with RUSTFLAGS=-Cembed-bitcode=yes"
          : "compile with clang -flto, or use 'ir-summary record'";
  if (Result.Found.empty() && Result.Errors.empty())
    Result.Errors.push_back(
        (Path + (Result.NativeObjects
                     ? ": holds machine code but no bitcode; " + Advice.str()
                     : ": holds no IR and no records"))
            .str());
  else if (Result.NativeObjects)
    note(Path + ": passed over " + plural(Result.NativeObjects, "object") +
         " without bitcode; " + Advice);
}

Expected<Contents> readInputs(Invocation &Call, ArrayRef<std::string> Paths,
                              const Reading &How) {
  if (!Call.Trailing.empty() && none_of(Call.Inputs, isSource))
    return makeError("the flags after '--' are for a C or C++ source; to "
                     "optimise IR, give --passes to diff or trace");
  std::vector<InputFile> Files;
  std::vector<size_t> Ends;
  for (const std::string &Path : Paths) {
    append_range(Files, filesAt(Path, [&](Error E) {
                   Call.reportBadInput(std::move(E));
                 }));
    Ends.push_back(Files.size());
  }

  std::vector<Outcome> Outcomes(Files.size());
  {
    Progress Meter(Files.size());
    runInParallel(Files.size(), Call.jobs(), [&](size_t I, unsigned Share) {
      Outcomes[I] = readFile(Files[I], How, Share);
      Meter.fileDone();
    });
  }

  Contents All;
  // A mistake in a pipeline comes up with every input.
  StringSet<> Reported;
  size_t Next = 0;
  for (auto [Path, End] : zip(Paths, Ends)) {
    Outcome Result;
    for (; Next != End; ++Next) {
      if (Files[Next].wasNamed() || !Outcomes[Next].Found.empty() ||
          !Outcomes[Next].Errors.empty())
        Call.FilesRead.push_back(Files[Next].Path);
      Result.add(std::move(Outcomes[Next]));
    }
    explainGaps(Path, Result);
    for (const std::string &Message : Result.Errors)
      if (Reported.insert(Message).second)
        Call.reportBadInput(makeError(Message));
    All.append(std::move(Result.Found));
  }
  if (All.empty())
    return alreadyReported();
  return All;
}

Expected<std::vector<ModuleSummary>> readSummaries(Invocation &Call,
                                                   ArrayRef<std::string> Paths,
                                                   const Reading &How) {
  Expected<Contents> Found = readInputs(Call, Paths, How);
  if (!Found)
    return Found.takeError();
  std::string Where = listSome(Paths, 3);
  if (Found->Modules.empty())
    return makeError(Where + " holds no function records; read its " +
                     (Found->Traces.empty()
                          ? "changes with 'ir-summary diff INPUT'"
                          : "steps with 'ir-summary trace'"));
  if (Error E = selectModules(Found->Modules, Call.Opts, Where))
    return E;
  return std::move(Found->Modules);
}

Expected<std::vector<ModuleSummary>> readSelectedFunctions(Invocation &Call,
                                                           Detail Level) {
  FunctionFilter Filter(Call.Opts.Functions);
  auto Modules = readSummaries(Call, Call.Inputs,
                               {Call.Trailing, "", {Level, Filter}, {}});
  if (!Modules)
    return Modules;
  for (const ModuleSummary &M : *Modules)
    for (const Summary &S : M.Functions)
      Filter.preferName(S.Name);
  for (ModuleSummary &M : *Modules)
    erase_if(M.Functions,
             [&](const Summary &S) { return !Filter.select(S.Name); });
  erase_if(*Modules,
           [](const ModuleSummary &M) { return M.Functions.empty(); });
  noteUnmatched(Filter, Call.inputNames());
  if (Modules->empty() && Filter.empty())
    note("no function with a body in " + Call.inputNames());
  return Modules;
}

} // namespace irsummary
