//===- Binaries.cpp - The bitcode within objects, archives and programs ---===//

#include "Input/Binaries.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/MachOUniversal.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace irsummary {

bool isObject(file_magic Magic) {
  return Magic == file_magic::elf_relocatable ||
         Magic == file_magic::macho_object ||
         Magic == file_magic::coff_object || Magic == file_magic::wasm_object;
}

bool isLinked(file_magic Magic) {
  return Magic == file_magic::elf_executable ||
         Magic == file_magic::elf_shared_object ||
         Magic == file_magic::macho_executable ||
         Magic == file_magic::macho_dynamically_linked_shared_lib ||
         Magic == file_magic::pecoff_executable;
}

bool isBinary(file_magic Magic) {
  return Magic == file_magic::bitcode || Magic == file_magic::archive ||
         Magic == file_magic::macho_universal_binary || isObject(Magic) ||
         isLinked(Magic);
}

/// The piece for \p Data, which lies within \p Outer.
static Piece within(const Piece &Outer, StringRef Data, const Twine &Member) {
  Piece Inner = Outer;
  Inner.Data = Data;
  Inner.IsPackaged = true;
  if (std::string Name = Member.str(); !Name.empty())
    Inner.Name += "(" + Name + ")";
  return Inner;
}

/// The length of the bitcode file that starts \p Bytes, or more than there is
/// if the file is cut short.
static size_t bitcodeLength(StringRef Bytes) {
  auto Word = [&](size_t At) -> size_t {
    return At + 4 <= Bytes.size() ? support::endian::read32le(Bytes.data() + At)
                                  : 0;
  };
  if (isBitcodeWrapper(Bytes.bytes_begin(), Bytes.bytes_end()))
    return std::max<size_t>(Word(BWH_OffsetField) + Word(BWH_SizeField), 4);
  // After the magic number, each top-level block starts with a word whose low
  // bits say so, and a word with its length in words.
  size_t End = 4;
  while ((Word(End) & 3) == bitc::ENTER_SUBBLOCK)
    End += 8 + 4 * Word(End + 4);
  return End;
}

/// A linker joins the bitcode sections of its inputs end to end, with padding.
static void addBitcode(OpenedFile &File, Piece Rest) {
  for (;;) {
    StringRef First = Rest.Data.take_front(bitcodeLength(Rest.Data));
    StringRef Next = Rest.Data.drop_front(First.size()).ltrim('\0');
    File.Pieces.push_back(Rest);
    if (identify_magic(Next) != file_magic::bitcode)
      return;
    File.Pieces.back().Data = First;
    Rest.Data = Next;
  }
}

static Error addObject(OpenedFile &File, const Piece &Whole) {
  auto Object = object::ObjectFile::createObjectFile({Whole.Data, Whole.Name});
  if (!Object)
    return Object.takeError();
  for (const object::SectionRef &Section : (*Object)->sections()) {
    StringRef Title, Bytes;
    if (Error E = Section.getName().moveInto(Title))
      return E;
    // isBitcode() knows Mach-O's section, but each LLVM only one of these.
    if (!Section.isBitcode() && Title != ".llvmbc" && Title != ".llvm.lto")
      continue;
    if (Error E = Section.getContents().moveInto(Bytes))
      return E;
    // -fembed-bitcode=marker leaves only a zero byte.
    Bytes = Bytes.ltrim('\0');
    if (identify_magic(Bytes) == file_magic::bitcode) {
      addBitcode(File, within(Whole, Bytes, ""));
      return Error::success();
    }
  }
  File.NativeObjects += isObject(identify_magic(Whole.Data));
  return Error::success();
}

static Error addArchive(OpenedFile &File, Piece Whole) {
  // A thin archive finds its members from its name, and owns their bytes.
  auto Path = std::make_shared<std::string>(Whole.Name);
  std::shared_ptr<object::Archive> Archive;
  if (Error E = object::Archive::create({Whole.Data, *Path}).moveInto(Archive))
    return E;
  append_range(Whole.Storage, ArrayRef<std::shared_ptr<void>>{Path, Archive});

  Error Listing = Error::success();
  for (const object::Archive::Child &Child : Archive->children(Listing)) {
    Expected<MemoryBufferRef> Member = Child.getMemoryBufferRef();
    if (!Member)
      File.Errors.push_back(Whole.Name + ": " + toString(Member.takeError()));
    // An .rlib keeps its crate's metadata in an object file.
    else if (!startsWith(Member->getBufferIdentifier(), "lib.rmeta"))
      addBinary(File, within(Whole, Member->getBuffer(),
                             Member->getBufferIdentifier()));
  }
  return Listing;
}

static Error addUniversal(OpenedFile &File, const Piece &Whole) {
  auto Fat = object::MachOUniversalBinary::create({Whole.Data, Whole.Name});
  if (!Fat)
    return Fat.takeError();
  for (const auto &Slice : (*Fat)->objects())
    addBinary(File,
              within(Whole,
                     Whole.Data.substr(Slice.getOffset(), Slice.getSize()),
                     Slice.getArchFlagName()));
  return Error::success();
}

void addBinary(OpenedFile &File, const Piece &Whole) {
  file_magic Magic = identify_magic(Whole.Data);
  if (Magic == file_magic::bitcode)
    return addBitcode(File, Whole);
  if (!isBinary(Magic))
    return;
  if (Error E = Magic == file_magic::archive ? addArchive(File, Whole)
                : Magic == file_magic::macho_universal_binary
                    ? addUniversal(File, Whole)
                    : addObject(File, Whole))
    File.Errors.push_back(Whole.Name + ": " + toString(std::move(E)));
}

} // namespace irsummary
