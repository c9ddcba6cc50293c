//===- SourceListing.cpp - Source lines between the instructions ----------===//

#include "Views/SourceListing.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/SHA1.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;

namespace irsummary {

/// Debug info has three kinds of checksum, which differ in length.
static bool hasChecksum(StringRef Contents, StringRef Checksum) {
  ArrayRef<uint8_t> Bytes = arrayRefFromStringRef(Contents);
  return Checksum.equals_insensitive(
      Checksum.size() == 32   ? toHex(MD5::hash(Bytes))
      : Checksum.size() == 40 ? toHex(SHA1::hash(Bytes))
                              : toHex(SHA256::hash(Bytes)));
}

static std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  for (Text.consume_front(ByteOrderMark); !Text.empty();) {
    Lines.push_back(Text.take_front(Text.find_first_of("\r\n")));
    Text = Text.drop_front(Lines.back().size());
    Text.consume_front("\r");
    Text.consume_front("\n");
  }
  return Lines;
}

/// Whether \p Line is "#line 7" or "# 7", after which lines have other numbers.
static bool renumbers(StringRef Line) {
  Line = Line.ltrim();
  if (!Line.consume_front("#"))
    return false;
  Line = Line.ltrim();
  Line.consume_front("line");
  return !Line.ltrim().empty() && isDigit(Line.ltrim().front());
}

const SourceListing::Text &SourceListing::textOf(const SourceMap::File &File) {
  auto [It, IsNew] = Texts.try_emplace({File.Path, File.Checksum});
  Text &T = It->second;
  if (!IsNew)
    return T;
  if (sys::fs::is_regular_file(File.Path))
    if (auto Buffer = MemoryBuffer::getFile(File.Path))
      T.Buffer = std::move(*Buffer);
  if (T.Buffer)
    T.Lines = splitLines(T.Buffer->getBuffer());
  StringRef Problem = !T.Buffer ? "not found"
                      : File.Checksum.empty()
                          ? "the IR has no checksum to compare; compile with "
                            "-gdwarf-5"
                      : !hasChecksum(T.Buffer->getBuffer(), File.Checksum)
                          ? "changed since it was compiled"
                      : any_of(T.Lines, renumbers) ? "renumbered by #line"
                                                   : "";
  if (!Problem.empty()) {
    T.Lines.clear();
    Problems[Problem].push_back(File.Name);
  }
  return T;
}

std::string SourceListing::excerptOf(const Summary &S) {
  const Listing &IR = *S.IR;
  ArrayRef<Position> Positions;
  if (S.Source && S.Source->Positions.size() == S.Instructions)
    Positions = S.Source->Positions;
  TextBuffer Out;
  Position Last;
  for (unsigned I = 0; I != IR.Lines.size(); ++I) {
    if (IR.isLabel(I))
      Last = {};
    if (!Positions.empty() && IR.startsInstruction(I)) {
      Position P = Positions.front();
      Positions = Positions.drop_front();
      if (P.Line && P.File && (P.File != Last.File || P.Line != Last.Line)) {
        Last = P;
        const SourceMap::File &File = S.Source->Files[P.File];
        Out << "   ; " << printable(File.Name) << ':' << P.Line;
        if (ArrayRef<StringRef> Lines = textOf(File).Lines;
            P.Line <= Lines.size())
          Out << ": "
              << printable(join(split(Lines[P.Line - 1].trim(), '\t'), " "));
        Out << '\n';
      }
    }
    IR.spellLine(Out << ' ', I, [&](TextBuffer &To, unsigned Local) {
      IR.spellLocal(To, Local);
    });
    Out << '\n';
  }
  return Out.str().str();
}

std::vector<std::string> SourceListing::notes() const {
  std::vector<std::string> Notes;
  Notes.reserve(Problems.size());
  for (const auto &[Problem, Files] : Problems)
    Notes.push_back(
        ("no source text for " + listSome(Files, 3) + ": " + Problem).str());
  return Notes;
}

} // namespace irsummary
