//===- Containers.cpp - The IR and records within a file ------------------===//

#include "Input/Containers.h"
#include "Report/RecordReader.h"
#include "System/CrashGuard.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;

namespace irsummary {

static bool hasEnding(StringRef Path, ArrayRef<StringRef> Endings) {
  return is_contained(Endings, sys::path::extension(Path));
}

bool isSource(StringRef Path) {
  return hasEnding(Path,
                   {".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".i", ".ii"});
}

static bool isObject(file_magic Magic) {
  return Magic == file_magic::elf_relocatable ||
         Magic == file_magic::macho_object ||
         Magic == file_magic::coff_object || Magic == file_magic::wasm_object;
}

static Error about(StringRef Name, Error E) {
  return E ? makeError(Name + ": " + toString(std::move(E))) : Error::success();
}

static Error addBinary(OpenedFile &File, StringRef Data,
                       const std::string &Name) {
  file_magic Magic = identify_magic(Data);
  if (Magic == file_magic::bitcode)
    File.Pieces.push_back({Piece::Bitcode, Name, Data});
  // An .rlib keeps its crate's metadata in an object file.
  if (!isObject(Magic) || StringRef(Name).contains("(lib.rmeta"))
    return Error::success();

  auto Object = object::ObjectFile::createObjectFile({Data, Name});
  if (!Object)
    return about(Name, Object.takeError());
  for (const object::SectionRef &Section : (*Object)->sections()) {
    StringRef Title, Bytes;
    if (Error E = Section.getName().moveInto(Title))
      return about(Name, std::move(E));
    // isBitcode() knows Mach-O's section, but each LLVM only one of these.
    if (!Section.isBitcode() && Title != ".llvmbc" && Title != ".llvm.lto")
      continue;
    if (Error E = Section.getContents().moveInto(Bytes))
      return about(Name, std::move(E));
    if (identify_magic(Bytes) == file_magic::bitcode)
      return addBinary(File, Bytes, Name);
  }
  ++File.NativeObjects;
  return Error::success();
}

static Error addArchive(OpenedFile &File, StringRef Data,
                        const std::string &Name) {
  // A thin archive finds its members from its name, and owns their bytes.
  auto Path = std::make_shared<std::string>(Name);
  std::shared_ptr<object::Archive> Archive;
  if (Error E = object::Archive::create({Data, *Path}).moveInto(Archive))
    return about(Name, std::move(E));
  append_range(File.Storage, ArrayRef<std::shared_ptr<void>>{Path, Archive});

  Error Listing = Error::success(), Reading = Error::success();
  for (const object::Archive::Child &Child : Archive->children(Listing)) {
    Expected<MemoryBufferRef> Member = Child.getMemoryBufferRef();
    Reading = joinErrors(
        std::move(Reading),
        Member ? addBinary(
                     File, Member->getBuffer(),
                     (Name + "(" + Member->getBufferIdentifier() + ")").str())
               : about(Name, Member.takeError()));
  }
  handleAllErrors(
      joinErrors(std::move(Reading), about(Name, std::move(Listing))),
      [&](const ErrorInfoBase &E) { File.Errors.push_back(E.message()); });
  return Error::success();
}

/// \p Bytes as UTF-8. PowerShell's ">" writes UTF-16.
static StringRef decode(StringRef Bytes, std::string &Storage) {
  ArrayRef<char> Raw(Bytes.data(), Bytes.size());
  if (hasUTF16ByteOrderMark(Raw) && convertUTF16ToUTF8String(Raw, Storage))
    Bytes = Storage;
  Bytes.consume_front("\xEF\xBB\xBF");
  return Bytes;
}

static Error addText(OpenedFile &File, StringRef Data,
                     const std::string &Name) {
  auto Storage = std::make_shared<std::string>();
  File.Storage.push_back(Storage);
  StringRef Text = decode(Data, *Storage);
  if (Text.ltrim().empty())
    return makeError(Name + ": the file is empty");
  if (hasEnding(Name, {".rs"}))
    return makeError(Name +
                     ": compile Rust first, with rustc -O --emit=llvm-bc");
  if (Text.take_front(4096).contains('\0') ||
      hasEnding(Name, {".bc", ".o", ".a", ".rlib"}))
    return makeError(
        Name + ": not LLVM IR, an object file, an archive or records; a linked "
               "program keeps no IR, so give its -flto objects");
  bool IsRecords = startsWith(Text.ltrim(), "{") || hasEnding(Name, {".jsonl"});
  File.Pieces.push_back({IsRecords ? Piece::Records : Piece::Text, Name, Text});
  return Error::success();
}

Expected<OpenedFile> openBuffer(std::unique_ptr<MemoryBuffer> Buffer,
                                const std::string &Name) {
  StringRef Data = Buffer->getBuffer();
  OpenedFile File;
  File.Storage.emplace_back(std::move(Buffer));
  file_magic Magic = identify_magic(Data);
  auto *Add = Magic == file_magic::archive                      ? addArchive
              : Magic == file_magic::bitcode || isObject(Magic) ? addBinary
                                                                : addText;
  if (Error E = Add(File, Data, Name))
    return E;
  return File;
}

/// Whether a file that was found in a folder is for us, going by its start.
static bool isOurs(const std::string &Path) {
  if (hasEnding(Path, {".ll", ".bc"}))
    return true;
  constexpr uint64_t Enough = 1 << 12;
  uint64_t Size = 0;
  if (sys::fs::file_size(Path, Size) || Size == 0)
    return false;
  auto Start = MemoryBuffer::getFileSlice(Path, std::min(Size, Enough), 0);
  if (!Start)
    return hasEnding(Path, {".o", ".a", ".rlib", ".jsonl"});
  std::string Storage;
  StringRef Data = (*Start)->getBuffer();
  file_magic Magic = identify_magic(Data);
  // The magic numbers of some object formats are too short to go by alone.
  return Magic == file_magic::bitcode || Magic == file_magic::elf_relocatable ||
         (Magic == file_magic::archive && !hasEnding(Path, {".deb"})) ||
         (isObject(Magic) && hasEnding(Path, {".o", ".obj"})) ||
         looksLikeRecords(decode(Data, Storage));
}

static Expected<std::unique_ptr<MemoryBuffer>>
readFile(const std::string &Path) {
  sys::fs::file_status Status;
  bool Found = !(Path == "-" ? sys::fs::status(STDIN_FILENO, Status)
                             : sys::fs::status(Path, Status));
  if (Path == "-" || (Found && !sys::fs::is_regular_file(Status)))
    forbidRestart();
  if (Status.getSize() > LargestInput)
    return makeError(Path + ": larger than the limit of " +
                     Twine(LargestInput >> 30) + " GiB");
  if (Status.type() == sys::fs::file_type::character_file && Path != "-" &&
      !startsWith(Path, "/dev/stdin"))
    return makeError(Path + ": a device, not a file");
  auto Buffer = MemoryBuffer::getFileOrSTDIN(Path);
  if (!Buffer)
    return makeError(Path + ": " + Buffer.getError().message());
  return std::move(*Buffer);
}

Expected<OpenedFile> openFile(const InputFile &File) {
  if (!File.wasNamed() && !isOurs(File.Path))
    return OpenedFile();
  Expected<std::unique_ptr<MemoryBuffer>> Buffer = readFile(File.Path);
  if (!Buffer)
    return Buffer.takeError();
  return openBuffer(std::move(*Buffer),
                    File.Path == "-" ? "<stdin>" : File.Path);
}

Expected<std::string> readText(const std::string &Path) {
  Expected<std::unique_ptr<MemoryBuffer>> Buffer = readFile(Path);
  if (!Buffer)
    return Buffer.takeError();
  std::string Storage;
  return decode((*Buffer)->getBuffer(), Storage).str();
}

} // namespace irsummary
