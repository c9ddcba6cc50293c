//===- Fragments.cpp - A function pasted without its module ---------------===//

#include "Input/Fragments.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace irsummary {

bool allowIncompleteIR() {
  static const bool Allowed = [] {
    cl::Option *Option =
        cl::getRegisteredOptions().lookup("allow-incomplete-ir");
    return Option && !Option->addOccurrence(0, "", "true");
  }();
  return Allowed;
}

/// The %name that starts \p Text; empty if it is a number. Types and values
/// have separate names, so it does no harm to take a value for a type.
static StringRef typeNameAt(StringRef Text) {
  if (startsWith(Text, "%\""))
    return Text.take_front(Text.find('"', 2) + 1);
  StringRef Name = Text.drop_front().take_while(
      [](char C) { return isAlnum(C) || StringRef("-._$").contains(C); });
  return Name.empty() || isDigit(Name.front())
             ? ""
             : Text.take_front(Name.size() + 1);
}

/// \p Text with plain spaces for those that a web page will not break at.
static std::string withPlainSpaces(StringRef Text) {
  return join(split(Text, "\u00A0"), " ");
}

std::string completeFragment(StringRef Text) {
  SetVector<StringRef> Used, Defined;
  std::string Plain = withPlainSpaces(Text), Body;
  for (StringRef Line : split(Plain, '\n')) {
    StringRef Code = Line.ltrim();
    if (startsWith(Code, "#dbg_") || Code.contains("call void @llvm.dbg.") ||
        startsWith(Code, "```"))
      Line = Code = "";
    for (size_t At = Line.find('%'); At != StringRef::npos;
         At = Line.find('%', At + 1))
      if (StringRef Name = typeNameAt(Line.drop_front(At)); !Name.empty())
        (startsWith(Line.drop_front(At + Name.size()), " = type ") ? Defined
                                                                   : Used)
            .insert(Name);

    size_t Comdat =
        startsWith(Code, "define ") ? Line.rfind(" comdat") : StringRef::npos;
    Body += Line.take_front(Comdat);
    if (Comdat != StringRef::npos)
      Body += Line.substr(Line.find(' ', Comdat + 1));
    Body += '\n';
  }

  // Any indices are valid in arrays of arrays.
  std::string Types;
  for (StringRef Name : Used)
    if (!Defined.count(Name))
      Types += Name.str() +
               " = type [1 x [1 x [1 x [1 x [1 x [1 x [1 x [1 x i8]]]]]]]] ";
  return Types + Body;
}

} // namespace irsummary
