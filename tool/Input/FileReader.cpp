//===- FileReader.cpp - Reads many files at once --------------------------===//

#include "Input/FileReader.h"
#include "Input/Compiled.h"
#include "Input/Fragments.h"
#include "Input/Transfer.h"
#include "Platform/Isolation.h"
#include "Platform/Workers.h"

using namespace llvm;

namespace irsummary {

namespace {

/// One piece of a file, and what it has been found to hold.
struct Part {
  Piece Source;
  Contents Found = {};
  bool NeedsSummary = false;
};

struct OpenFile {
  std::vector<Part> Parts;
  size_t Unfinished = 0;
};

class BatchReader {
public:
  BatchReader(ArrayRef<InputFile> Files, MutableArrayRef<FileContents> Results,
              const ReadPlan &Plan, const Toolchain &Tools, Progress &Meter)
      : Files(Files), Results(Results), Plan(Plan), Tools(Tools), Meter(Meter),
        Open(Files.size()) {}
  void run(unsigned Jobs);

private:
  void open(size_t File, unsigned Threads);
  void readWithoutLLVM(Part &P, unsigned Threads) const;
  void summarize(unsigned Jobs);
  void accept(Part &P, PieceSummary Summary) const;
  void finish(size_t File);

  ArrayRef<InputFile> Files;
  MutableArrayRef<FileContents> Results;
  const ReadPlan &Plan;
  const Toolchain &Tools;
  Progress &Meter;
  std::vector<OpenFile> Open;
};

} // namespace

void BatchReader::readWithoutLLVM(Part &P, unsigned Threads) const {
  if (P.Source.Kind == Piece::Records)
    P.Found =
        readRecords(P.Source.Name, P.Source.Data, Plan.Wanted.Level, Threads);
  else if (Plan.ForIR)
    // If opt rejects the IR, our own reader can often say better why.
    P.Found =
        optimizePiece(Tools, *Plan.ForIR, P.Source, Threads, P.NeedsSummary);
  else
    P.NeedsSummary = true;
}

void BatchReader::open(size_t File, unsigned Threads) {
  const InputFile &Input = Files[File];
  std::vector<Part> &Parts = Open[File].Parts;
  if (Input.wasNamed() && isSource(Input.Path)) {
    Job J = Plan.ForSources;
    J.Input = Input.Path;
    Parts.push_back(
        {{Piece::Text, Input.Path, ""}, compileSource(Tools, J, Threads)});
    return finish(File);
  }

  OpenedFile Opened = openFile(Input);
  Results[File].Errors = std::move(Opened.Errors);
  Results[File].NativeObjects = Opened.NativeObjects;
  for (Piece &P : Opened.Pieces)
    Parts.push_back({std::move(P)});
  runInParallel(Parts.size(), Threads, [&](size_t I, unsigned Share) {
    readWithoutLLVM(Parts[I], Share);
  });
  Open[File].Unfinished =
      count_if(Parts, [](const Part &P) { return P.NeedsSummary; });
  if (!Open[File].Unfinished)
    finish(File);
}

void BatchReader::accept(Part &P, PieceSummary Summary) const {
  if (!Summary.Failure.empty())
    P.Found.Errors = {Summary.Failure};
  if (!P.Found.Errors.empty())
    return;
  P.Found.Modules = std::move(Summary.Modules);
  if (Summary.WasPaste)
    P.Found.Notes.push_back(pasteNote(P.Source.Name));
}

void BatchReader::summarize(unsigned Jobs) {
  std::vector<std::pair<size_t, Part *>> Tasks;
  std::vector<unsigned> Seconds;
  for (size_t File = 0; File != Open.size(); ++File)
    for (Part &P : Open[File].Parts)
      if (P.NeedsSummary) {
        // About a hundred times what reading takes.
        constexpr unsigned Base = 5, PerMegabyte = 5;
        Tasks.emplace_back(File, &P);
        Seconds.push_back(Base + PerMegabyte * (P.Source.Data.size() >> 20));
      }

  auto Run = [&](size_t Task, unsigned Threads) {
    // Moved, so that the worker unmaps each file when it is done with it.
    Piece IR = std::move(Tasks[Task].second->Source);
    PieceSummary Summary = summarizePiece(IR, Plan.Wanted, Threads);
    return toBytes(Summary);
  };
  auto Finish = [&](size_t Task, Expected<StringRef> Bytes) {
    auto [File, P] = Tasks[Task];
    if (Bytes)
      accept(*P, fromBytes(*Bytes));
    else
      P->Found.Errors = {P->Source.Name + ": " + toString(Bytes.takeError())};
    if (--Open[File].Unfinished == 0)
      finish(File);
  };
  runIsolated({Seconds, Run, Finish}, Jobs);
}

void BatchReader::finish(size_t File) {
  const InputFile &Input = Files[File];
  size_t Folder =
      Input.wasNamed() ? 0 : Input.Path.size() - Input.Within.size();
  for (Part &P : std::exchange(Open[File].Parts, {})) {
    if (P.Source.Kind != Piece::Records)
      P.Found.forEachOrigin(
          [&](Origin &From) { From.File = P.Source.Name.substr(Folder); });
    Results[File].append(std::move(P.Found));
  }
  Meter.fileDone();
}

void BatchReader::run(unsigned Jobs) {
  runInParallel(Files.size(), Jobs,
                [&](size_t File, unsigned Share) { open(File, Share); });
  summarize(Jobs);
}

std::vector<FileContents> readFiles(ArrayRef<InputFile> Files,
                                    const ReadPlan &Plan, unsigned Jobs) {
  // The files of a batch are mapped together, and Linux allows 65,530 mappings.
  constexpr size_t FilesPerBatch = 4096;
  std::vector<FileContents> Results(Files.size());
  Toolchain Tools = Toolchain::own();
  Progress Meter(Files.size());
  for (size_t First = 0; First < Files.size(); First += FilesPerBatch)
    BatchReader(Files.drop_front(First).take_front(FilesPerBatch),
                MutableArrayRef<FileContents>(Results).drop_front(First), Plan,
                Tools, Meter)
        .run(Jobs);
  return Results;
}

} // namespace irsummary
