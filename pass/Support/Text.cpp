//===- Text.cpp - Words and names for people to read ----------------------===//

#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include <cstdio>

using namespace llvm;

namespace irsummary {

std::string plural(int64_t N, StringRef Noun) {
  return (Twine(N) + " " + Noun + (N == 1 ? "" : "s")).str();
}

std::string withSign(int64_t N) { return (N > 0 ? "+" : "") + itostr(N); }

std::string decimal(double Value, int Decimals) {
  char Text[32];
  std::snprintf(Text, sizeof(Text), "%.*f", Decimals, Value);
  return Text;
}

std::string percent(double Share, int Decimals) {
  return decimal(100 * Share, Decimals) + "%";
}

std::string printed(function_ref<void(raw_ostream &)> Print) {
  constexpr size_t BufferSize = 1000;
  std::string Text;
  raw_string_ostream OS(Text);
  OS.SetBufferSize(BufferSize);
  Print(OS);
  OS.flush();
  return Text;
}

std::string joinParts(ArrayRef<std::string> Parts, StringRef Separator) {
  return join(
      make_filter_range(Parts, [](auto &Part) { return !Part.empty(); }),
      Separator);
}

std::string listSome(ArrayRef<std::string> Items, size_t Most) {
  std::string List = join(Items.take_front(Most), ", ");
  if (Items.size() > Most)
    List += " and " + utostr(Items.size() - Most) + " more";
  return List;
}

static bool isPlainASCII(StringRef S) {
  // No early exit, so that the loop is vectorised: C++ names run to kilobytes.
  unsigned char Other = 0;
  for (char C : S)
    Other |= static_cast<unsigned char>(C - ' ') > '~' - ' ';
  return !Other;
}

/// The length of the printable character that starts \p S, or 0.
static size_t printableLength(StringRef S) {
  const UTF8 *Next = S.bytes_begin();
  UTF32 C = 0;
  if (convertUTF8Sequence(&Next, S.bytes_end(), &C, strictConversion))
    return 0;
  return sys::unicode::isPrintable(static_cast<int>(C)) ? Next - S.bytes_begin()
                                                        : 0;
}

std::string printable(StringRef S) {
  if (isPlainASCII(S))
    return S.str();
  std::string Result;
  while (!S.empty()) {
    size_t Length = printableLength(S);
    Result +=
        Length ? S.take_front(Length).str() : "\\" + toHex(S.take_front());
    S = S.drop_front(std::max<size_t>(Length, 1));
  }
  return Result;
}

size_t columnsOf(StringRef S) {
  if (isPlainASCII(S))
    return S.size();
  // LLVM looks each character up, and most are ASCII around an ellipsis.
  size_t Columns = 0;
  while (!S.empty()) {
    auto IsASCII = [](unsigned char C) { return C < 0x80; };
    size_t Plain = std::find_if_not(S.begin(), S.end(), IsASCII) - S.begin(),
           End = std::find_if(S.begin() + Plain, S.end(), IsASCII) - S.begin();
    Columns +=
        Plain + std::max(sys::unicode::columnWidthUTF8(S.slice(Plain, End)), 0);
    S = S.drop_front(End);
  }
  return Columns;
}

} // namespace irsummary
