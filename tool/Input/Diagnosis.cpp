//===- Diagnosis.cpp - Files that are mistaken for IR ---------------------===//

#include "Input/Diagnosis.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"

using namespace llvm;

namespace irsummary {

StringRef decompressorFor(StringRef Bytes) {
  constexpr std::pair<StringLiteral, StringLiteral> Formats[] = {
      {"\x1F\x8B", "gzip -dc"},   {"\x28\xB5\x2F\xFD", "zstd -dc"},
      {"\xFD\x37zXZ", "xz -dc"},  {"BZh", "bzip2 -dc"},
      {"PK\x03\x04", "unzip -p"}, {"\x04\x22\x4D\x18", "lz4 -dc"}};
  for (auto [Magic, Program] : Formats)
    if (startsWith(Bytes, Magic))
      return Program;
  return "";
}

std::string describeJSONArray(StringRef Text) {
  if (Text.contains("\"directory\""))
    return "this is a compilation database; its name must hold "
           "'compile_commands' and end in '.json'";
  return "this is a JSON array, but records are JSON Lines, one on each line; "
         "jq -c '.[]' converts it";
}

/// Whether the lines start with numbers that count up, as cat -n, grep -n and
/// code viewers write them. The labels of numbered blocks are never adjacent.
static bool hasLineNumbers(StringRef Text) {
  constexpr unsigned Enough = 2;
  unsigned Last = 0, InARow = 0;
  for (StringRef Line : split(Text, '\n')) {
    unsigned Number = 0;
    Line = Line.ltrim();
    if (Line.consumeInteger(10, Number))
      InARow = 0;
    else if (InARow = Number == Last + 1 ? InARow + 1 : 1; InARow > Enough)
      return true;
    Last = Number;
  }
  return false;
}

std::string whyNotIR(StringRef Text) {
  if (Text.contains("*** IR Dump "))
    return "this is a log of -print-after-all or the like, which holds many "
           "versions of the IR; cut one dump out of it, or have 'ir-summary "
           "trace' run the pipeline on the original";
  if (hasLineNumbers(Text))
    return "its lines start with line numbers; copy the IR without them, or "
           "remove them with sed -E 's/^ *[0-9]+ ?[:|]?//'";
  return adviceIfNewer(Text, "clang version ");
}

std::string adviceIfNewer(StringRef Text, StringRef Marker) {
  unsigned Major = 0;
  StringRef Version = Text.split(Marker).second;
  if (Version.consumeInteger(10, Major) || Major <= LLVM_VERSION_MAJOR)
    return "";
  std::string From = "this IR is from LLVM " + utostr(Major);
  if (Major > IR_SUMMARY_NEWEST_LLVM)
    return From + ", but this release of ir-summary supports LLVM up to " +
           utostr(IR_SUMMARY_NEWEST_LLVM) +
           "; use an older compiler or a later ir-summary";
  return From + ", newer than the LLVM " + utostr(LLVM_VERSION_MAJOR) +
         " of this ir-summary; rebuild ir-summary with LLVM_VERSION=" +
         utostr(Major) + " scripts/build.sh";
}

bool nestsTooDeep(StringRef Text) {
  unsigned Depth = 0;
  for (size_t I = 0; I < Text.size() && Depth <= DeepestNesting; ++I)
    switch (Text[I]) {
    case '(':
    case '[':
    case '{':
    case '<':
      ++Depth;
      break;
    case ')':
    case ']':
    case '}':
    case '>':
      Depth -= Depth != 0;
      break;
    case '"':
      for (++I; I < Text.size() && Text[I] != '"'; ++I)
        I += Text[I] == '\\';
      break;
    case ';':
      I = std::min(Text.find('\n', I), Text.size());
      break;
    default:
      break;
    }
  return Depth > DeepestNesting;
}

} // namespace irsummary
