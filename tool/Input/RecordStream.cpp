//===- RecordStream.cpp - Reading records as they come --------------------===//

#include "Input/RecordStream.h"
#include "Input/ModuleGatherer.h"
#include "Platform/Threads.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <mutex>

using namespace llvm;

namespace irsummary {

/// With what the parser makes of it, a chunk fits in a core's own cache.
constexpr size_t ChunkSize = 128 << 10;
constexpr size_t LongestLine = 1 << 30;

namespace {

using Buffer = SmallVector<char, 0>;

/// Cuts the input into chunks of whole lines. Thread-safe.
class Chunker {
public:
  Chunker(StringRef Text, int RestFD) : Text(Text), RestFD(RestFD) {}

  /// Fills \p Chunk, and returns its number; or nothing at the end.
  std::optional<size_t> next(Buffer &Chunk);
  bool isAtEnd() const { return AtEnd; }

  std::string Failure; ///< Why the input ended early, if it did.

private:
  size_t readMore(Buffer &Chunk);

  std::mutex Lock;
  StringRef Text;
  int RestFD;
  Buffer Unfinished; ///< The start of the next line.
  size_t Chunks = 0;
  bool AtEnd = false;
};

struct ParsedChunk {
  std::vector<Record> Records;
  size_t Lines = 0;
  size_t BadLine = 0; ///< The first, counted from 1; 0 if there is none.
  std::string Problem;
};

} // namespace

size_t Chunker::readMore(Buffer &Chunk) {
  size_t Had = Chunk.size();
  if (!Text.empty() || RestFD < 0) {
    StringRef Some = Text.take_front(ChunkSize);
    Chunk.append(Some.begin(), Some.end());
    Text = Text.drop_front(Some.size());
    return Some.size();
  }
  Chunk.resize_for_overwrite(Had + ChunkSize);
  size_t Got = 0;
  Failure = toString(
      sys::fs::readNativeFile(RestFD, {&Chunk[Had], ChunkSize}).moveInto(Got));
  Chunk.truncate(Had + Got);
  return Got;
}

std::optional<size_t> Chunker::next(Buffer &Chunk) {
  std::lock_guard<std::mutex> Guard(Lock);
  if (AtEnd)
    return std::nullopt;
  Chunk = Unfinished;
  size_t End = 0; // Of the last whole line.
  while (!AtEnd && End < ChunkSize / 2) {
    size_t Had = Chunk.size(), Got = readMore(Chunk);
    if (size_t At = StringRef(Chunk.begin() + Had, Got).rfind('\n');
        At != StringRef::npos)
      End = Had + At + 1;
    if (Chunk.size() - End > LongestLine)
      Failure = "a line is longer than the limit of " +
                std::to_string(LongestLine >> 30) + " GiB";
    AtEnd = !Got || !Failure.empty();
  }
  if (AtEnd && Failure.empty())
    End = Chunk.size();
  Unfinished.assign(Chunk.begin() + End,
                    AtEnd ? Chunk.begin() + End : Chunk.end());
  Chunk.truncate(End);
  Chunk.reserve(End + RecordReader::Padding);
  return Chunks++;
}

static ParsedChunk parseChunk(Buffer &Chunk, RecordReader &Reader) {
  ParsedChunk Parsed;
  Parsed.Records.reserve(ChunkSize / 512);
  for (StringRef Rest(Chunk.data(), Chunk.size()), Line; !Rest.empty();) {
    std::tie(Line, Rest) = Rest.split('\n');
    ++Parsed.Lines;
    Line = Line.drop_while(isSpace);
    while (!Line.empty() && isSpace(Line.back()))
      Line = Line.drop_back();
    if (Line.empty())
      continue;
    if (Error E = Reader.read({&Chunk[Line.data() - Chunk.data()], Line.size()},
                              Parsed.Records)) {
      std::string Problem = toString(std::move(E));
      if (!Parsed.BadLine)
        std::tie(Parsed.BadLine, Parsed.Problem) =
            std::pair(Parsed.Lines, Problem);
    }
  }
  return Parsed;
}

Contents readRecords(StringRef Name, StringRef Text, int RestFD,
                     const WantedDetail &Wanted, unsigned Threads) {
  Chunker Input(Text, RestFD);
  ModuleGatherer Gatherer(Wanted);
  InOrder<ParsedChunk> Chunks;
  size_t Lines = 0;
  std::string Problem;

  auto HandOn = [&](size_t Number, ParsedChunk Parsed) {
    Chunks.hand(Number, std::move(Parsed), [&](ParsedChunk &Next) {
      Gatherer.add(Next.Records);
      if (Next.BadLine && Problem.empty())
        Problem =
            (Name + ":" + Twine(Lines + Next.BadLine) + ": " + Next.Problem)
                .str();
      Lines += Next.Lines;
    });
  };
  // Most files are one chunk, and not worth a thread.
  Buffer First;
  Input.next(First);
  runInParallel(Input.isAtEnd() ? 1 : Threads, Threads,
                [&](size_t Thread, unsigned) {
                  RecordReader Reader(Wanted);
                  Buffer Chunk;
                  if (Thread == 0)
                    HandOn(0, parseChunk(Chunk = std::move(First), Reader));
                  while (std::optional<size_t> Number = Input.next(Chunk))
                    HandOn(*Number, parseChunk(Chunk, Reader));
                });

  if (Problem.empty() && !Input.Failure.empty())
    Problem = (Name + ": " + Input.Failure).str();
  Contents Result = Gatherer.take();
  if (!Problem.empty())
    Result.Errors.push_back(Problem);
  else
    for (const std::string &Cut : Gatherer.describeCuts())
      Result.Errors.push_back(Name.str() + ": " + Cut);
  return Result;
}

} // namespace irsummary
