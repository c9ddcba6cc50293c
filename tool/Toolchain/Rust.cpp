//===- Rust.cpp - Running rustc with the plugin ---------------------------===//

#include "Toolchain/Rust.h"
#include "Platform/Programs.h"
#include "Toolchain/Plugins.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace irsummary {

std::string crateNameOf(StringRef Path) {
  std::string Name = sys::path::stem(Path).str();
  std::replace_if(
      Name.begin(), Name.end(), [](char C) { return !isAlnum(C); }, '_');
  return Name;
}

std::vector<StringRef> valuesOf(ArrayRef<std::string> Flags, StringRef Name) {
  std::vector<StringRef> Values;
  for (size_t I = 0; I != Flags.size(); ++I)
    if (StringRef Flag = Flags[I]; Flag == Name && I + 1 != Flags.size())
      Values.emplace_back(Flags[++I]);
    else if (Flag.consume_front(Name) &&
             (!startsWith(Name, "--") || Flag.consume_front("=")))
      Values.push_back(Flag);
  return Values;
}

StringRef codegenOption(ArrayRef<std::string> Flags, StringRef Key) {
  StringRef Found;
  for (StringRef Spelling : {"--codegen", "-C"})
    for (StringRef Option : valuesOf(Flags, Spelling))
      if (auto [Name, Value] = Option.split('='); Name == Key)
        Found = Name == Option ? "yes" : Value;
  return Found;
}

Words flagsForLocations(ArrayRef<std::string> Flags) {
  StringRef Level = codegenOption(Flags, "debuginfo");
  if (is_contained(Flags, "-g") ||
      !(Level.empty() || Level == "0" || Level == "none"))
    return {};
  return {"-Cdebuginfo=line-tables-only"};
}

static bool definesMain(const std::string &Source) {
  auto File = MemoryBuffer::getFile(Source);
  return File && Regex("^(pub +)?(async +)?fn +main *\\(", Regex::Newline)
                     .match((*File)->getBuffer());
}

Words rustcCommand(const std::string &Source, ArrayRef<std::string> Flags,
                   bool WithLocations) {
  const char *Chosen = std::getenv("RUSTC");
  Words Command = {Chosen ? Chosen : "rustc"};
  for (const std::string &Flag : Flags)
    if (startsWith(Flag, "+"))
      Command.insert(Command.begin() + 1, Flag);
    else if (startsWith(Flag, "-O"))
      Command.push_back("-Copt-level=" + (Flag == "-O" ? "3" : Flag.substr(2)));
    else
      Command.push_back(Flag);
  for (const auto &[Name, Value] :
       {std::pair<std::string, std::string>{"--edition", "2021"},
        {"--crate-name", crateNameOf(Source)},
        {"--crate-type", definesMain(Source) ? "bin" : "lib"}})
    if (valuesOf(Flags, Name).empty())
      append_range(Command, Words{Name, Value});
  if (WithLocations)
    append_range(Command, flagsForLocations(Command));
  bool LooksLikeFlag = Source.find_first_of("-@") == 0;
  append_range(Command, Words{"-Awarnings", "-Ccodegen-units=1",
                              "-Zcross-crate-inline-threshold=never",
                              (LooksLikeFlag ? "./" : "") + Source});
  return Command;
}

Expected<RustcInfo> inspectRustc(ArrayRef<std::string> Command) {
  Launch How{{Command.front(), "-vV"}};
  // rustup's way of choosing a toolchain.
  if (Command.size() > 1 && startsWith(Command[1], "+"))
    How.Words.insert(How.Words.begin() + 1, Command[1]);
  Expected<std::string> Banner = outputOf(How);
  if (!Banner)
    return Banner.takeError();
  unsigned Major = 0;
  if (StringRef(*Banner)
          .split("LLVM version: ")
          .second.consumeInteger(10, Major))
    return makeError("'" + Command.front() + " -vV' names no LLVM");
  if (std::string Plugin =
          Major == LLVM_VERSION_MAJOR ? ownPlugin() : findPlugins()[Major];
      !Plugin.empty())
    return RustcInfo{Plugin, !StringRef(*Banner).contains("-nightly") &&
                                 !StringRef(*Banner).contains("-dev")};
  return makeError(
      "rustc uses LLVM " + Twine(Major) +
      ", for which there is no plugin in or beside " + ownFolder() +
      "; build one in ir-summary's source folder with: LLVM_VERSION=" +
      Twine(Major) + " scripts/build.sh");
}

} // namespace irsummary
