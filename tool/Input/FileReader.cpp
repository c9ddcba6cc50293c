//===- FileReader.cpp - Reads many files at once --------------------------===//

#include "Input/FileReader.h"
#include "Input/Compiled.h"
#include "Input/Pastes.h"
#include "Input/RecordStream.h"
#include "Input/Transfer.h"
#include "Platform/Isolation.h"
#include "Platform/Progress.h"
#include "Platform/Threads.h"
#include "Support/Files.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace irsummary {

namespace {

/// One piece of a file, and what it has been found to hold.
struct PieceResult {
  Piece Source;
  Contents Found = {};
  bool NeedsSummary = false;
  /// Whether Source is the bitcode that was kept with the records in Found.
  bool IsKeptIR = false;
};

struct OpenFile {
  std::vector<PieceResult> Parts;
  size_t Unfinished = 0;
};

class BatchReader {
public:
  BatchReader(ArrayRef<PlannedFile> Files,
              MutableArrayRef<FileContents> Results, Progress &Meter)
      : Files(Files), Results(Results), Meter(Meter), Open(Files.size()) {}
  void run(unsigned Jobs, bool IsOnlyInput);

private:
  void open(size_t File, unsigned Threads);
  void summarize(unsigned Jobs, bool IsOnlyInput);
  void accept(PieceResult &P, PieceSummary Summary) const;
  void finish(size_t File);

  ArrayRef<PlannedFile> Files;
  MutableArrayRef<FileContents> Results;
  Progress &Meter;
  std::vector<OpenFile> Open;
};

} // namespace

static void openKeptIR(PieceResult &P) {
  std::string Path = keptIRPath(P.Source.Name);
  if (P.Found.Modules.size() != 1 || !sys::fs::exists(Path))
    return;
  OpenedFile Kept = openFile({Path, ""});
  append_range(P.Found.Errors, Kept.Errors);
  if (Kept.Pieces.size() == 1 && Kept.Pieces.front().Kind == Piece::Bitcode) {
    P.Source = std::move(Kept.Pieces.front());
    P.NeedsSummary = P.IsKeptIR = true;
  }
}

/// Does all that is safe in this process.
static void readOnThread(PieceResult &P, const ReadPlan &Plan,
                         unsigned Threads) {
  if (P.Source.Kind == Piece::Records) {
    P.Found = readRecords(P.Source.Name, P.Source.Data, P.Source.RestFD,
                          Plan.Wanted, Threads);
    if (Plan.Wanted.Level.Listing && !Plan.ForIR)
      openKeptIR(P);
    return;
  }
  if (Plan.ForIR)
    // If opt rejects the IR, our own reader can often say better why.
    P.Found = optimizePiece(Plan.Tools, *Plan.ForIR, P.Source, Plan.Wanted,
                            Threads, P.NeedsSummary);
  else
    P.NeedsSummary = true;
}

void BatchReader::open(size_t File, unsigned Threads) {
  const InputFile &Input = Files[File];
  const ReadPlan &Plan = *Files[File].Plan;
  std::vector<PieceResult> &Parts = Open[File].Parts;
  if (Files[File].Command || (Input.wasNamed() && isSource(Input.Path))) {
    Job J = Plan.ForSources;
    J.Input = Input.Path;
    if (Files[File].Command)
      Files[File].Command->applyTo(J);
    Parts.push_back({{Piece::Text, Input.Path, ""},
                     compileSource(Plan.Tools, J, Plan.Wanted, Threads)});
    return finish(File);
  }

  // That is what a job leaves that died before its first record.
  if (uint64_t Size = 1; !Input.wasNamed() && endsWith(Input.Path, ".jsonl") &&
                         !sys::fs::file_size(Input.Path, Size) && Size == 0)
    Results[File].Notes.push_back("passed over " + Input.Path +
                                  ", which is empty");

  OpenedFile Opened = openFile(Input);
  Results[File].Errors = std::move(Opened.Errors);
  Results[File].NativeObjects = Opened.NativeObjects;
  for (Piece &P : Opened.Pieces)
    Parts.push_back({std::move(P)});
  runInParallel(Parts.size(), Threads, [&](size_t I, unsigned Share) {
    readOnThread(Parts[I], Plan, Share);
  });
  Open[File].Unfinished =
      count_if(Parts, [](const PieceResult &P) { return P.NeedsSummary; });
  if (!Open[File].Unfinished)
    finish(File);
}

void BatchReader::accept(PieceResult &P, PieceSummary Summary) const {
  if (!Summary.Failure.empty())
    P.Found.Errors = {Summary.Failure};
  if (!P.Found.Errors.empty())
    return;
  // The records know better than the bitcode which module it is.
  if (P.IsKeptIR)
    Summary.Modules.front().replaceFunctionsOf(P.Found.Modules.front());
  else
    for (LooseModule &M : Summary.Modules)
      P.Found.Modules.push_back(M.takePooled());
  if (Summary.WasPaste)
    P.Found.Notes.push_back(pasteNote(P.Source.Name));
}

void BatchReader::summarize(unsigned Jobs, bool IsOnlyInput) {
  std::vector<std::pair<size_t, PieceResult *>> Tasks;
  std::vector<unsigned> Seconds;
  for (size_t File = 0; File != Open.size(); ++File)
    for (PieceResult &P : Open[File].Parts)
      if (P.NeedsSummary) {
        // About a hundred times what reading takes.
        constexpr unsigned Base = 5, PerMegabyte = 5;
        Tasks.emplace_back(File, &P);
        Seconds.push_back(Base + PerMegabyte * (P.Source.Data.size() >> 20));
      }

  auto Run = [&](size_t Task, unsigned Threads, Sender Send) {
    // Among several modules, copies must be found. That takes the fingerprints
    // of all their functions, whether or not they are shown.
    WantedDetail Wanted = Files[Tasks[Task].first].Plan->Wanted;
    if (!IsOnlyInput || Tasks.size() > 1) {
      Wanted.Level.Fingerprint = true;
      Wanted.NeedsMatch = !std::exchange(Wanted.KeepRejected, true);
    }
    // Moved, so that the worker unmaps each file when it is done with it.
    Piece IR = std::move(Tasks[Task].second->Source);
    sendSummary(summarizePiece(IR, Wanted, Threads), Send);
  };
  std::vector<PieceSummary> Summaries(Tasks.size());
  auto Receive = [&](size_t Task, StringRef Message) {
    receiveSummary(Summaries[Task], Message);
  };
  auto Finish = [&](size_t Task, Error Failure) {
    auto [File, P] = Tasks[Task];
    if (Failure)
      Summaries[Task].Failure =
          P->Source.Name + ": " + toString(std::move(Failure));
    accept(*P, std::move(Summaries[Task]));
    if (--Open[File].Unfinished == 0)
      finish(File);
  };
  runIsolated({Seconds, Run, Receive, Finish}, Jobs);
}

void BatchReader::finish(size_t File) {
  const InputFile &Input = Files[File];
  size_t Folder =
      Input.wasNamed() ? 0 : Input.Path.size() - Input.Within.size();
  for (PieceResult &P : std::exchange(Open[File].Parts, {})) {
    if (P.Source.Kind != Piece::Records && !P.IsKeptIR)
      P.Found.forEachOrigin(
          [&](Origin &From) { From.File = P.Source.Name.substr(Folder); });
    Results[File].append(std::move(P.Found));
  }
  Meter.stepDone();
}

void BatchReader::run(unsigned Jobs, bool IsOnlyInput) {
  runInParallel(Files.size(), Jobs,
                [&](size_t File, unsigned Share) { open(File, Share); });
  summarize(Jobs, IsOnlyInput);
}

std::vector<FileContents> readFiles(ArrayRef<PlannedFile> Files,
                                    unsigned Jobs) {
  // The files of a batch are mapped together, and Linux allows 65,530 mappings.
  constexpr size_t FilesPerBatch = 4096;
  std::vector<FileContents> Results(Files.size());
  Progress Meter(Files.size(), "file");
  for (size_t First = 0; First < Files.size(); First += FilesPerBatch)
    BatchReader(Files.drop_front(First).take_front(FilesPerBatch),
                MutableArrayRef<FileContents>(Results).drop_front(First), Meter)
        .run(Jobs, /*IsOnlyInput=*/Files.size() == 1);
  return Results;
}

} // namespace irsummary
