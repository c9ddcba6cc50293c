//===- Plugins.cpp - The plugins for each LLVM that are at hand -----------===//

#include "Toolchain/Plugins.h"
#include "Platform/Programs.h"
#include "Support/PluginStamp.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

namespace fs = llvm::sys::fs;

static constexpr const char *PluginName = "/libIRSummary.so";

std::string ownFolder() {
  static char Anchor;
  return sys::path::parent_path(fs::getMainExecutable("ir-summary", &Anchor))
      .str();
}

std::string ownPlugin() {
  std::string Path = ownFolder() + PluginName;
  return fs::exists(Path) ? Path : "";
}

Expected<unsigned> majorOfPlugin(const std::string &Path) {
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File)
    return makeError(Path + ": " + File.getError().message());
  unsigned Major = 0;
  if ((*File)
          ->getBuffer()
          .split(IR_SUMMARY_STAMP)
          .second.consumeInteger(10, Major))
    return makeError(Path + ": not a plugin of this release of ir-summary");
  return Major;
}

std::map<unsigned, std::string> findPlugins() {
  std::map<unsigned, std::string> Found;
  std::map<unsigned, sys::TimePoint<>> Built;
  std::string Own = ownFolder();
  fs::file_status Ours;
  std::error_code EC = fs::status(Own, Ours);
  for (fs::directory_iterator It(sys::path::parent_path(Own), EC), End;
       It != End && !EC; It.increment(EC)) {
    std::string Path = It->path() + PluginName;
    // In a shared folder such as /tmp, another user's code is not ours to run.
    fs::file_status Status;
    if (fs::status(Path, Status) || Status.getUser() != Ours.getUser())
      continue;
    if (auto Major = expectedToOptional(majorOfPlugin(Path));
        Major && Status.getLastModificationTime() >= Built[*Major]) {
      Built[*Major] = Status.getLastModificationTime();
      Found[*Major] = Path;
    }
  }
  if (std::string Path = ownPlugin(); !Path.empty())
    Found[LLVM_VERSION_MAJOR] = Path;
  return Found;
}

Error handOverToToolOf(StringRef Plugin) {
  std::string Tool = sys::path::parent_path(Plugin).str() + "/ir-summary";
  auto Line = MemoryBuffer::getFileAsStream("/proc/self/cmdline");
  if (Line && !fs::equivalent(Tool, "/proc/self/exe")) {
    std::vector<std::string> Arguments;
    for (StringRef Word :
         drop_begin(split((*Line)->getBuffer().drop_back(), StringRef("", 1))))
      Arguments.push_back(Word.str());
    consumeError(replaceProcess(Tool, Arguments));
  }
  return makeError("this ir-summary reads bitcode up to LLVM " +
                   Twine(LLVM_VERSION_MAJOR) +
                   ", and there is no newer one beside " + Plugin);
}

} // namespace irsummary
