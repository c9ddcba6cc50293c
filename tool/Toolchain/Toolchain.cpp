//===- Toolchain.cpp - One LLVM's programs, and our plugin for it ---------===//

#include "Toolchain/Toolchain.h"
#include "Platform/Programs.h"
#include "Toolchain/Plugins.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace irsummary {

static constexpr std::pair<std::string Toolchain::*, StringLiteral> Programs[] =
    {{&Toolchain::Clang, "clang"},
     {&Toolchain::Opt, "opt"},
     {&Toolchain::Linker, "ld.lld"}};

/// The programs in \p Folder, or else those on the PATH that bear \p Major.
static Toolchain findPrograms(unsigned Major, StringRef Folder) {
  Toolchain Tools;
  Tools.Major = Major;
  for (auto [Part, Name] : Programs) {
    ErrorOr<std::string> Path = sys::findProgramByName(Name, {Folder});
    if (!Path)
      Path = sys::findProgramByName((Name + "-" + Twine(Major)).str());
    Tools.*Part = Path ? *Path : "";
  }
  return Tools;
}

Toolchain Toolchain::own() {
  Toolchain Tools = findPrograms(LLVM_VERSION_MAJOR, IR_SUMMARY_LLVM_BIN_DIR);
  Tools.Version = "LLVM " LLVM_VERSION_STRING;
  Tools.Plugin = ownPlugin();
  return Tools;
}

Expected<Toolchain> Toolchain::of(StringRef Program, bool &IsOpt) {
  Expected<std::string> Banner = outputOf({{Program.str(), "--version"}});
  if (!Banner)
    return Banner.takeError();
  IsOpt = !StringRef(*Banner).contains("clang version ");
  unsigned Major = 0;
  StringRef Version =
      getToken(StringRef(*Banner)
                   .split(IsOpt ? "LLVM version " : "clang version ")
                   .second)
          .first;
  if (StringRef(Version).consumeInteger(10, Major))
    return makeError("'" + Program + "' is neither a clang nor an opt");
  // A job may run in another folder.
  SmallString<256> Path(*sys::findProgramByName(Program));
  std::ignore = sys::fs::make_absolute(Path);
  SmallString<256> Real;
  std::ignore = sys::fs::real_path(Path, Real);
  Toolchain Tools = findPrograms(Major, sys::path::parent_path(Real));
  Tools.Version = "LLVM " + Version.str();
  (IsOpt ? Tools.Opt : Tools.Clang) = Path.str();
  Tools.Plugin =
      Major == LLVM_VERSION_MAJOR ? ownPlugin() : findPlugins()[Major];
  return Tools;
}

Error Toolchain::require(std::string Toolchain::*Part) const {
  if (!(this->*Part).empty())
    return Error::success();
  for (auto [Program, Name] : Programs)
    if (Program == Part)
      return makeError("cannot find " + Name + "-" + Twine(Major) +
                       "; please install it");
  std::string Version = std::to_string(Major),
              Choice = "LLVM_VERSION=" + Version;
  SmallString<256> Real;
  std::ignore = sys::fs::real_path(Opt.empty() ? Clang : Opt, Real);
  if (StringRef Prefix = sys::path::parent_path(sys::path::parent_path(Real));
      !Prefix.empty() && Prefix != "/usr/lib/llvm-" + Version)
    Choice = "LLVM_PREFIX=" + quoteForShell(Prefix);
  return makeError("there is no plugin for LLVM " + Version + " in or beside " +
                   ownFolder() +
                   "; build one in ir-summary's source folder with: " + Choice +
                   " scripts/build.sh");
}

} // namespace irsummary
