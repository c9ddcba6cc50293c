//===- RustNames.cpp - Rust's symbol manglings ----------------------------===//

#include "Support/RustNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace irsummary {

namespace {
struct LegacySymbol {
  SmallVector<StringRef, 8> Path; ///< Without the hash; empty if not legacy.
  StringRef Suffix;
};
} // namespace

static LegacySymbol parseLegacy(StringRef Rest) {
  LegacySymbol Result;
  // The hash comes last, unless there is a suffix. That rules out most C++.
  constexpr size_t HashAndEnd = 20;
  if (!startsWith(Rest, "_ZN") ||
      (!startsWith(Rest.take_back(HashAndEnd), "17h") && !Rest.contains('.')))
    return {};
  Rest = Rest.drop_front(3);
  while (!Rest.consume_front("E")) {
    size_t Length = 0;
    if (Rest.consumeInteger(10, Length) || Length > Rest.size())
      return {};
    Result.Path.push_back(Rest.take_front(Length));
    Rest = Rest.drop_front(Length);
  }
  StringRef Hash = Result.Path.empty() ? "" : Result.Path.pop_back_val();
  if (!Hash.consume_front("h") || Hash.size() != 16 ||
      !all_of(Hash, isHexDigit) || (!Rest.empty() && Rest.front() != '.'))
    return {};
  Result.Suffix = Rest;
  return Result;
}

/// Appends what "$Code$" stands for. Returns false if it is no escape.
static bool appendEscape(std::string &Out, StringRef Code) {
  unsigned CodePoint = StringSwitch<unsigned>(Code)
                           .Case("SP", '@')
                           .Case("BP", '*')
                           .Case("RF", '&')
                           .Case("LT", '<')
                           .Case("GT", '>')
                           .Case("LP", '(')
                           .Case("RP", ')')
                           .Case("C", ',')
                           .Default(0);
  if (!CodePoint &&
      (!Code.consume_front("u") || Code.getAsInteger(16, CodePoint)))
    return false;
  char Bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT];
  char *End = Bytes;
  if (!ConvertCodePointToUTF8(CodePoint, End))
    return false;
  Out.append(Bytes, End);
  return true;
}

static void appendSegment(std::string &Out, StringRef Segment) {
  if (startsWith(Segment, "_$"))
    Segment = Segment.drop_front();
  while (!Segment.empty()) {
    size_t Close =
        Segment.front() == '$' ? Segment.find('$', 1) : StringRef::npos;
    if (Close != StringRef::npos &&
        appendEscape(Out, Segment.slice(1, Close))) {
      Segment = Segment.drop_front(Close + 1);
    } else if (Segment.consume_front("..")) {
      Out += "::";
    } else {
      Out += Segment.front();
      Segment = Segment.drop_front();
    }
  }
}

static bool isV0(StringRef Symbol) {
  return Symbol.consume_front("_R") && !Symbol.empty() &&
         StringRef("CMXYNI").contains(Symbol.front());
}

bool isRustSymbol(StringRef Symbol) {
  return isV0(Symbol) || !parseLegacy(Symbol).Path.empty();
}

StringRef withoutRustSuffix(StringRef Symbol) {
  return isV0(Symbol) ? Symbol.split('.').first
                      : Symbol.drop_back(parseLegacy(Symbol).Suffix.size());
}

std::string demangleLegacyRust(StringRef Symbol) {
  LegacySymbol Parsed = parseLegacy(Symbol);
  std::string Result;
  ListSeparator Separator("::");
  for (StringRef Segment : Parsed.Path) {
    Result += Separator;
    appendSegment(Result, Segment);
  }
  // As LLVM's demanglers show a suffix.
  if (!Result.empty() && !Parsed.Suffix.empty())
    Result += (" (" + Parsed.Suffix + ")").str();
  return Result;
}

} // namespace irsummary
