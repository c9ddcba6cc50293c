//===- Pastes.cpp - A function pasted without its module ------------------===//

#include "Input/Pastes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace irsummary {

/// Whether a line before the first function starts with one of \p Prefixes.
static bool hasHeaderLine(StringRef Text, ArrayRef<StringRef> Prefixes) {
  for (StringRef Line : split(Text, '\n')) {
    Line = Line.ltrim();
    if (startsWith(Line, "define "))
      break;
    if (any_of(Prefixes, [&](StringRef P) { return startsWith(Line, P); }))
      return true;
  }
  return false;
}

bool hasModuleHeader(StringRef Text) {
  return hasHeaderLine(Text, {"; ModuleID", "source_filename", "target "});
}

Error checkNotCutOff(StringRef Text) {
  // LLVM accepts the use of an attribute group that is not defined. But in what
  // it prints, the groups follow the last function. Tests that are written by
  // hand often omit them, and have at most a target as header.
  if (!hasHeaderLine(Text, {"; ModuleID", "source_filename"}) ||
      Text.contains("\nattributes #"))
    return Error::success();
  for (StringRef Line : split(Text, '\n')) {
    StringRef Group = Line.rsplit(") ").second.split('#').second;
    if (startsWith(Line, "define ") && !Group.empty() && isDigit(Group.front()))
      return makeError("the module is cut off: it ends before 'attributes #" +
                       Group.take_while(isDigit) +
                       "'; to read it as pasted functions, delete the lines "
                       "above the first one");
  }
  return Error::success();
}

std::string pasteNote(StringRef Name) {
  return (Name + " has no module header, so it is read as pasted functions, "
                 "with stand-ins for what they refer to")
      .str();
}

bool allowIncompleteIR(bool Allow) {
  cl::Option *Option = cl::getRegisteredOptions().lookup("allow-incomplete-ir");
  if (Option)
    static_cast<cl::opt<bool> *>(Option)->setValue(Allow);
  return Option;
}

/// The %name or @name that starts \p Text; empty if it is a number.
static StringRef nameAt(StringRef Text) {
  if (startsWith(Text.drop_front(), "\""))
    return Text.take_front(Text.find('"', 2) + 1);
  StringRef Name = Text.drop_front().take_while(
      [](char C) { return isAlnum(C) || StringRef("-._$").contains(C); });
  return Name.empty() || isDigit(Name.front())
             ? ""
             : Text.take_front(Name.size() + 1);
}

/// Calls \p Visit with each name in \p Line that starts with \p Sigil, and with
/// what follows it.
static void forEachName(StringRef Line, char Sigil,
                        function_ref<void(StringRef, StringRef)> Visit) {
  for (size_t At = 0; (At = Line.find(Sigil, At)) != StringRef::npos;) {
    StringRef Name = nameAt(Line.drop_front(At));
    At += std::max<size_t>(Name.size(), 1);
    if (!Name.empty())
      Visit(Name, Line.drop_front(At));
  }
}

std::string protectPaste(StringRef Text) {
  SetVector<StringRef> Called, Used, Defined;
  std::string Result;
  for (StringRef Line : split(Text, '\n')) {
    StringRef Code = Line.ltrim();
    bool Defines = startsWith(Code, "define") || startsWith(Code, "declare") ||
                   startsWith(Code, "@");
    forEachName(Line, '@', [&](StringRef Name, StringRef Rest) {
      // A name is the same one in quotes.
      StringRef Bare = Name.drop_front().trim('"');
      if (std::exchange(Defines, false))
        Defined.insert(Bare);
      else if (!startsWith(Bare, "llvm.") && Code.find_first_of(";@!") != 0)
        (startsWith(Rest, "(") ? Called : Used).insert(Bare);
    });
    auto [Call, Scope] = Line.split("noalias.scope.decl(metadata !");
    if (Scope.empty() || !isDigit(Scope.front()))
      Result += Line;
    else
      Result +=
          (Call + "noalias.scope.decl(metadata !{}" + Scope.drop_while(isDigit))
              .str();
    Result += '\n';
  }
  Result.pop_back();
  for (StringRef Name : Called)
    if (Defined.insert(Name))
      Result += ("\ndeclare void @\"" + Name + "\"(...)").str();
  // LLVM 18 makes up no variables.
  for (StringRef Name : Used)
    if (Defined.insert(Name))
      Result += ("\n@\"" + Name + "\" = external global i8").str();
  return Result;
}

/// \p Text with the no-break spaces of a web page turned into plain ones.
static std::string withPlainSpaces(StringRef Text) {
  return join(split(Text, "\u00A0"), " ");
}

std::string completePaste(StringRef Text) {
  SetVector<StringRef> Used, Defined;
  std::string Plain = withPlainSpaces(Text), Body;
  for (StringRef Line : split(Plain, '\n')) {
    StringRef Code = Line.ltrim();
    if (startsWith(Code, "#dbg_") || Code.contains("call void @llvm.dbg.") ||
        startsWith(Code, "```"))
      Line = Code = "";
    // Types and values have separate names, so a value may pass for a type.
    forEachName(Line, '%', [&](StringRef Name, StringRef Rest) {
      (startsWith(Rest, " = type ") ? Defined : Used).insert(Name);
    });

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
