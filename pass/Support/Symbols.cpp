//===- Symbols.cpp - What a function's symbol says ------------------------===//

#include "Support/Symbols.h"
#include "Support/RustNames.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"

using namespace llvm;

namespace irsummary {

void spellName(TextBuffer &Out, StringRef Name) {
  // No early exit, so that the loop is vectorised.
  unsigned char Quote = Name.empty() || isDigit(Name.front());
  for (char C : Name) {
    bool Letter = static_cast<unsigned char>((C | 0x20) - 'a') < 26;
    bool Digit = static_cast<unsigned char>(C - '0') < 10;
    Quote |= (Letter + Digit + (C == '.') + (C == '_') + (C == '-')) == 0;
  }
  if (!Quote) {
    Out << Name;
    return;
  }
  SmallString<128> Escaped;
  raw_svector_ostream OS(Escaped);
  printEscapedString(Name, OS);
  Out << '"' << Escaped << '"';
}

bool isNumbered(StringRef Symbol) {
  return Symbol.consume_front("@") && !Symbol.empty() &&
         all_of(Symbol, isDigit);
}

/// The symbol as the linker sees it; empty if it is not mangled, or too long.
static std::string mangledPart(StringRef Symbol) {
  // LLVM's demanglers recurse once per byte at worst, on the host's stack.
  constexpr size_t LongestDemangled = 16384;
  Symbol.consume_front("\1");
  bool Mangled = startsWith(Symbol.ltrim('_'), "Z") ? startsWith(Symbol, "_")
                 : startsWith(Symbol, "_R")         ? true
                                                    : startsWith(Symbol, "?");
  return Mangled && Symbol.size() <= LongestDemangled ? Symbol.str() : "";
}

std::string demangledName(StringRef Symbol) {
  std::string Mangled = mangledPart(Symbol);
  if (Mangled.empty())
    return "";
  if (std::string Rust = demangleLegacyRust(Mangled); !Rust.empty())
    return Rust;
  std::string Result = demangle(Mangled);
  return Result == Mangled ? "" : Result;
}

std::string displayName(StringRef Symbol) {
  std::string Demangled = demangledName(Symbol);
  return printable(Demangled.empty() ? Symbol : Demangled);
}

/// Cuts "public: int __cdecl ns::f(int) const" down to "ns::f".
static StringRef withoutMicrosoftSignature(StringRef Name) {
  for (StringRef Convention : {"__cdecl ", "__thiscall ", "__stdcall ",
                               "__fastcall ", "__vectorcall "})
    if (size_t At = Name.find(Convention); At != StringRef::npos) {
      Name = Name.drop_front(At + Convention.size());
      break;
    }
  int Depth = 0;
  for (size_t I = Name.rfind(')') + 1; I-- > 0;) {
    Depth += (Name[I] == ')') - (Name[I] == '(');
    if (Depth == 0)
      return Name.take_front(I);
  }
  return Name;
}

std::string qualifiedName(StringRef Symbol) {
  std::string Mangled = mangledPart(Symbol);
  if (isRustSymbol(Mangled))
    return demangledName(withoutRustSuffix(Mangled));
  if (startsWith(Mangled, "?"))
    return withoutMicrosoftSignature(demangledName(Mangled)).str();
  Mangled.resize(std::min(Mangled.size(), Mangled.find('.')));
  ItaniumPartialDemangler Demangler;
  if (Mangled.empty() || Demangler.partialDemangle(Mangled.c_str()))
    return "";
  std::unique_ptr<char, void (*)(void *)> Name(
      Demangler.getFunctionName(nullptr, nullptr), std::free);
  return Name ? Name.get() : "";
}

/// The length of the "operator<<" or "->" that starts \p S, whose angle
/// brackets open or close nothing; or 0.
static size_t operatorLength(StringRef S) {
  for (StringRef Op :
       {"operator<=>", "operator<<=", "operator>>=", "operator<=", "operator>=",
        "operator<<", "operator>>", "operator<", "operator>", "->"})
    if (startsWith(S, Op)) {
      // "operator<<int>" is operator< with an argument.
      bool IsLess =
          Op == "operator<<" && S.size() > Op.size() && isAlnum(S[Op.size()]);
      return Op.size() - IsLess;
    }
  return 0;
}

std::string templateName(StringRef Symbol) {
  std::string Qualified = qualifiedName(Symbol);
  bool Rust = isRustSymbol(Symbol);
  std::string Result;
  unsigned Depth = 0;
  for (StringRef Rest = Qualified; !Rest.empty();) {
    char C = Rest.front();
    size_t Length = C == 'o' || C == '-' ? operatorLength(Rest) : 0;
    // Rust's "<T as Trait>" and "<impl T>" are part of the path.
    bool Opens =
        C == '<' && (Depth || !Rust ||
                     (!Result.empty() && !startsWith(Rest, "<impl ") &&
                      (isAlnum(Result.back()) || Result.back() == ':')));
    StringRef Piece = Rest.take_front(std::max<size_t>(Length, 1));
    Rest = Rest.drop_front(Piece.size());
    if (Opens) {
      if (Depth++ == 0 && endsWith(Result, "::"))
        Result.resize(Result.size() - 2);
    } else if (Depth) {
      Depth -= C == '>';
    } else {
      Result += Piece;
    }
  }
  // Rust's legacy mangling leaves a generic function's arguments to the hash.
  return Rust || Result != Qualified ? Result : "";
}

/// Where the "." and 32 hex digits start that split LTO appends to a static; or
/// npos.
static size_t findModuleHash(StringRef Symbol) {
  constexpr size_t Digits = 32;
  size_t At = Symbol.find('.');
  for (; At != StringRef::npos; At = Symbol.find('.', At + 1))
    if (StringRef Part = Symbol.substr(At + 1).split('.').first;
        Part.size() == Digits && all_of(Part, isHexDigit))
      break;
  return At;
}

std::string withoutABITags(std::string Name) {
  for (size_t At; (At = Name.find("[abi:")) != std::string::npos;)
    Name.erase(At, std::min(Name.find(']', At), Name.size()) + 1 - At);
  return Name;
}

bool isPlainSymbol(StringRef Symbol) {
  return !Symbol.contains('.') && !isNumbered(Symbol) && !isRustSymbol(Symbol);
}

// clang numbers the lambdas of a file or a function: "3$_0" and "4$_12", or in
// an inline function "UliE_" and "UliE0_".
std::string withoutLambdaNumbers(StringRef Name) {
  std::string Result;
  for (size_t At; (At = Name.find("$_")) != StringRef::npos;) {
    Result += Name.take_front(At).rtrim("0123456789").str() + '$';
    Name = Name.drop_front(At + 2).drop_while(isDigit);
  }
  if (startsWith(Name, "_Z") && Name.contains("Ul"))
    for (size_t At; (At = Name.find('E')) != StringRef::npos;) {
      Result += Name.take_front(At + 1);
      Name = Name.drop_front(At + 1);
      if (StringRef Rest = Name.drop_while(isDigit); startsWith(Rest, "_"))
        Name = Rest;
    }
  return Result + Name.str();
}

std::string stableName(StringRef Symbol) {
  if (isNumbered(Symbol))
    return "@";
  std::string Name = Symbol.str();
  for (StringRef Marker : {".llvm.", ".__uniq."})
    for (size_t At; (At = StringRef(Name).find(Marker)) != StringRef::npos;)
      Name.erase(At,
                 Name.find_first_not_of("0123456789", At + Marker.size()) - At);
  if (size_t At = findModuleHash(Name); At != StringRef::npos)
    Name.erase(At, Name.find('.', At + 1) - At);
  if (!isRustSymbol(Name))
    return Name;
  StringRef Bare = withoutRustSuffix(Name);
  std::string Path = demangledName(Bare);
  return Path.empty() ? Name : Path + Name.substr(Bare.size());
}

StringRef withoutNumber(StringRef Name) {
  auto [Stem, Suffix] = Name.rsplit('.');
  return !Suffix.empty() && all_of(Suffix, isDigit) ? Stem : Name;
}

std::string nameWithoutSignature(StringRef Symbol) {
  return withoutABITags(qualifiedName(Symbol));
}

StringRef originOfClone(StringRef Symbol) {
  return isRustSymbol(Symbol) ? withoutRustSuffix(Symbol)
                              : Symbol.take_front(Symbol.find('.', 1));
}

bool isClone(StringRef Symbol) {
  StringRef Origin = originOfClone(Symbol);
  return Origin != Symbol && stableName(Origin) != stableName(Symbol);
}

bool isPromoted(StringRef Symbol) {
  return Symbol.contains(".llvm.") || findModuleHash(Symbol) != StringRef::npos;
}

} // namespace irsummary
