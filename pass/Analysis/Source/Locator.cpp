//===- Locator.cpp - From debug info to positions -------------------------===//

#include "Analysis/Source/Locator.h"
#include "Support/Files.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

using namespace llvm;

namespace irsummary {

namespace fs = std::filesystem;

static fs::path pathOf(const DIFile &File) {
  return fs::path(File.getDirectory().str()) / File.getFilename().str();
}

static size_t stepsUp(const fs::path &Path) { return llvm::count(Path, ".."); }

/// A file is relative if the module's name is, and if it is no further out.
std::string Locator::nameOf(StringRef Path) const {
  // rustc puts its standard library under a folder named after its commit.
  if (Path.consume_front("/rustc/"))
    return Path.split('/').second.str();
  fs::path File = fs::path(Path.str()).lexically_normal();
  const DISubprogram *Own = subprogramOf(*Current);
  const DIFile *Unit = Own ? fileOf(Own->getRawUnit()) : nullptr;
  if (!Unit || File.is_relative())
    return File;
  fs::path Module = Root.empty() ? Current->getParent()->getSourceFileName()
                                 : pathFrom(Root, pathOf(*Unit));
  fs::path Relative = Root.empty()
                          ? File.lexically_proximate(Unit->getDirectory().str())
                          : fs::path(pathFrom(Root, File));
  return Module.is_relative() &&
                 stepsUp(Relative) <= stepsUp(Module.lexically_normal())
             ? Relative
             : File;
}

Locator::KnownFile &Locator::learn(const DIFile &File) {
  std::string Path = pathOf(File), Name = nameOf(Path);
  auto [It, IsNew] = FilesByName.try_emplace(Name);
  KnownFile &Known = It->second;
  std::string Checksum =
      File.getChecksum() ? File.getChecksum()->Value.lower() : "";
  if (IsNew) {
    Known.Name = std::move(Name);
    Known.Path = std::move(Path);
  }
  if (!Checksum.empty())
    Known.Checksum = std::move(Checksum);
  else if (IsNew && HashesFiles && sys::fs::is_regular_file(Known.Path))
    if (ErrorOr<MD5::MD5Result> Hash = sys::fs::md5_contents(Known.Path))
      Known.Checksum = Hash->digest().str().str();
  return Known;
}

unsigned Locator::indexOf(const DIFile *File) {
  if (!File)
    return 0;
  KnownFile *&Known = Files[File];
  if (!Known)
    Known = &learn(*File);
  if (std::exchange(Known->Function, Functions) != Functions) {
    Known->Index = Result->Files.size();
    Result->Files.push_back(WantsPaths ? *Known : SourceMap::File{Known->Name});
  }
  return Known->Index;
}

void Locator::beginFunction(const Function &F, SourceMap &Map, bool WithPaths) {
  Current = &F;
  Result = &Map;
  WantsPaths = WithPaths;
  ++Functions;
}

Location Locator::locate(const DILocation *L) {
  Location Chain;
  for (; L && Chain.size() != DeepestScope; L = callerOf(*L))
    Chain.push_back(positionOf(*L));
  return Chain;
}

} // namespace irsummary
