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

/// The name of a C or C++ type that starts \p Text; empty if there is none.
static StringRef typeNameAt(StringRef Text) {
  bool Quoted = startsWith(Text, "%\"");
  StringRef Name = Text.drop_front(1 + Quoted);
  if (!startsWith(Name, "struct.") && !startsWith(Name, "class.") &&
      !startsWith(Name, "union."))
    return "";
  if (Quoted)
    return Text.take_front(Text.find('"', 2) + 1);
  return Text.take_while(
      [](char C) { return isAlnum(C) || StringRef("%._$").contains(C); });
}

std::string completeFragment(StringRef Text) {
  SetVector<StringRef> Used, Defined;
  std::string Body;
  for (StringRef Line : split(Text, '\n')) {
    StringRef Code = Line.ltrim();
    if (startsWith(Code, "#dbg_") || Code.contains("call void @llvm.dbg."))
      Line = "";
    for (size_t At = Line.find('%'); At != StringRef::npos;
         At = Line.find('%', At + 1))
      if (StringRef Name = typeNameAt(Line.drop_front(At)); !Name.empty())
        (startsWith(Line.drop_front(At + Name.size()), " = ") ? Defined : Used)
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
