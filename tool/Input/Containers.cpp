//===- Containers.cpp - The IR and records within a file ------------------===//

#include "Input/Containers.h"
#include "Input/Binaries.h"
#include "Input/Diagnosis.h"
#include "Input/Pastes.h"
#include "Input/RecordReader.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "Toolchain/ForeignCommand.h"
#include "Toolchain/Rust.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;

namespace irsummary {

/// Enough of a file to tell what it holds.
constexpr uint64_t StartSize = 1 << 12;

static bool hasEnding(StringRef Path, ArrayRef<StringRef> Endings) {
  return is_contained(Endings, sys::path::extension(Path));
}

bool isSource(StringRef Path) { return isCOrCXX(Path) || isRustSource(Path); }

bool isCompileDatabase(StringRef Path) {
  return hasEnding(Path, {".json"}) &&
         sys::path::filename(Path).contains("compile_commands");
}

/// \p Bytes as UTF-8. PowerShell's ">" writes UTF-16.
static StringRef decode(StringRef Bytes, std::string &Storage) {
  ArrayRef<char> Raw(Bytes.data(), Bytes.size());
  if (hasUTF16ByteOrderMark(Raw) && convertUTF16ToUTF8String(Raw, Storage))
    Bytes = Storage;
  Bytes.consume_front(ByteOrderMark);
  return Bytes;
}

/// Decides whether \p P is IR or records, or says why it is neither.
static Error classifyText(Piece &P) {
  if (StringRef Program = decompressorFor(P.Data); !Program.empty())
    return makeError(
        "the file is compressed; unpack it first, or pipe it in: " + Program +
        " FILE | ir-summary COMMAND -");
  auto Decoded = std::make_shared<std::string>();
  P.Storage.push_back(Decoded);
  P.Data = decode(P.Data, *Decoded);
  StringRef Text = P.Data.ltrim();
  if (Text.empty())
    return makeError("the file is empty");
  if (Text.take_front(4096).contains('\0') ||
      hasEnding(P.Name, {".bc", ".o", ".a", ".rlib"}))
    return makeError("not LLVM IR, an object file, an archive or records");
  if (Text.front() == '[' && startsWith(Text.drop_front().ltrim(), "{"))
    return makeError(describeJSONArray(Text));
  if (Text.front() == '{' || hasEnding(P.Name, {".jsonl"})) {
    P.Kind = Piece::Records;
    return Error::success();
  }
  P.Kind = Piece::Text;
  return checkNotCutOff(Text);
}

/// Whether a file that was found in a folder is for us, going by its start.
static bool isOurs(const std::string &Path) {
  if (hasEnding(Path, {".ll", ".bc"}))
    return !endsWith(Path, keptIRPath(".jsonl"));
  uint64_t Size = 0;
  if (sys::fs::file_size(Path, Size) || Size == 0)
    return false;
  auto Start = MemoryBuffer::getFileSlice(Path, std::min(Size, StartSize), 0);
  if (!Start)
    return hasEnding(Path, {".o", ".a", ".rlib", ".jsonl"});
  StringRef Data = (*Start)->getBuffer();
  if (!decompressorFor(Data).empty())
    return hasEnding(sys::path::stem(Path), {".ll", ".bc", ".jsonl"});
  file_magic Magic = identify_magic(Data);
  // The magic numbers of some object formats are too short to go by alone.
  if (isObject(Magic) && Magic != file_magic::elf_relocatable)
    return hasEnding(Path, {".o", ".obj"});
  // A program would repeat the code of the objects beside it.
  if (isBinary(Magic))
    return !isLinked(Magic) && !hasEnding(Path, {".deb"});
  std::string Storage;
  return looksLikeRecords(decode(Data, Storage));
}

static bool startsLikeRecords(StringRef Text) {
  Text.consume_front(ByteOrderMark);
  return startsWith(Text.ltrim(), "{") && !Text.contains('\0');
}

/// Reads the file at \p Path, or only its start if it holds records and
/// \p MayStream.
static Expected<Piece> readFile(const std::string &Path, bool MayStream) {
  auto Failure = [&](const Twine &Reason) {
    return makeError(Path + ": " + Reason);
  };
  Piece P{Piece::Bitcode, Path == "-" ? "<stdin>" : Path, ""};
  int FD = STDIN_FILENO;
  std::shared_ptr<void> Closer;
  if (Path != "-") {
    if (std::error_code EC = sys::fs::openFileForRead(Path, FD))
      return Failure(EC.message());
    Closer.reset(&FD, [FD](void *) { close(FD); });
  }
  sys::fs::file_status Status;
  std::ignore = sys::fs::status(FD, Status);
  if (Status.type() == sys::fs::file_type::character_file && Path != "-" &&
      !startsWith(Path, "/dev/stdin"))
    return Failure("a device, not a file");

  auto Bytes = std::make_shared<SmallString<0>>();
  P.Storage.push_back(Bytes);
  Bytes->resize_for_overwrite(StartSize);
  size_t Size = 0;
  for (size_t Got = 1; Got && Size != StartSize; Size += Got)
    if (Error E =
            sys::fs::readNativeFile(FD, {Bytes->begin() + Size, Bytes->end()})
                .moveInto(Got))
      return Failure(toString(std::move(E)));
  Bytes->truncate(Size);

  if (Size == StartSize && MayStream && startsLikeRecords(*Bytes)) {
    P.RestFD = FD;
    P.Storage.push_back(Closer);
  } else if (Status.getSize() > LargestInput) {
    return Failure("larger than the limit of " + Twine(LargestInput >> 30) +
                   " GiB");
  } else if (Size == StartSize && Path != "-" &&
             sys::fs::is_regular_file(Status)) {
    auto Mapped = MemoryBuffer::getOpenFile(FD, Path, Status.getSize());
    if (!Mapped)
      return Failure(Mapped.getError().message());
    P.Data = (*Mapped)->getBuffer();
    P.Storage = {std::shared_ptr<MemoryBuffer>(std::move(*Mapped))};
    return P;
  } else if (Error E = Size == StartSize
                           ? sys::fs::readNativeFileToEOF(FD, *Bytes)
                           : Error::success()) {
    return Failure(toString(std::move(E)));
  }
  // The parser of IR text wants a null byte after it.
  P.Data = {Bytes->c_str(), Bytes->size()};
  return P;
}

OpenedFile openFile(const InputFile &File) {
  OpenedFile Result;
  if (!File.wasNamed() && !isOurs(File.Path))
    return Result;
  Piece Whole{};
  if (Error E = readFile(File.Path, /*MayStream=*/true).moveInto(Whole)) {
    Result.Errors.push_back(toString(std::move(E)));
    return Result;
  }
  file_magic Magic = identify_magic(Whole.Data);
  if (!isBinary(Magic)) {
    if (Error E = classifyText(Whole))
      Result.Errors.push_back(Whole.Name + ": " + toString(std::move(E)));
    else
      Result.Pieces.push_back(std::move(Whole));
    return Result;
  }

  addBinary(Result, Whole);
  if (isLinked(Magic) && Result.Pieces.empty() && Result.Errors.empty())
    Result.Errors.push_back(Whole.Name +
                            ": not LLVM IR, but a linked program with no "
                            "embedded bitcode; give its -flto objects");
  return Result;
}

Expected<std::string> readText(const std::string &Path) {
  Expected<Piece> Whole = readFile(Path, /*MayStream=*/false);
  if (!Whole)
    return Whole.takeError();
  std::string Storage;
  return decode(Whole->Data, Storage).str();
}

} // namespace irsummary
