//===- Toolchain.cpp - One LLVM's programs, and our plugin for it ---------===//

#include "Toolchain/Toolchain.h"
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

/// The folders that the plugin lies in: in a build tree, and once installed.
static SmallVector<std::string, 2> pluginFolders() {
  static char Anchor;
  std::string Folder =
      sys::path::parent_path(sys::fs::getMainExecutable("ir-summary", &Anchor))
          .str();
  return {Folder, Folder + "/" IR_SUMMARY_PLUGIN_DIR};
}

Toolchain Toolchain::own() {
  Toolchain Tools;
  Tools.Major = LLVM_VERSION_MAJOR;
  for (auto [Part, Name] : Programs) {
    ErrorOr<std::string> Path =
        sys::findProgramByName(Name, {IR_SUMMARY_LLVM_BIN_DIR});
    if (!Path)
      Path = sys::findProgramByName((Name + "-" + Twine(Tools.Major)).str());
    Tools.*Part = Path ? *Path : "";
  }
  for (const std::string &Folder : pluginFolders())
    if (SmallString<256> Path;
        Tools.Plugin.empty() &&
        !sys::fs::real_path(Folder + "/libIRSummary.so", Path))
      Tools.Plugin = Path.str();
  return Tools;
}

Error Toolchain::require(std::string Toolchain::*Part) const {
  if (!(this->*Part).empty())
    return Error::success();
  for (auto [Program, Name] : Programs)
    if (Program == Part)
      return makeError("cannot find " + Name + "-" + Twine(Major) +
                       "; please install it");
  SmallVector<std::string, 2> Folders = pluginFolders();
  return makeError("cannot find libIRSummary.so in " + Folders.front() +
                   " or " + Folders.back());
}

} // namespace irsummary
