//===- Locator.h - From debug info to positions -----------------*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_LOCATOR_H
#define IRSUMMARY_ANALYSIS_SOURCE_LOCATOR_H

#include "Analysis/Source/DebugInfo.h"
#include "Model/Source.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"

namespace irsummary {

class Locator {
public:
  /// Files are named by their path from \p Root, if there is one. With
  /// \p HashesFiles, a file that has no checksum is read to make one.
  Locator(std::string Root, bool HashesFiles)
      : Root(std::move(Root)), HashesFiles(HashesFiles) {}

  /// Positions refer to the files of \p Map from now on.
  void beginFunction(const llvm::Function &F, SourceMap &Map, bool WithPaths);

  Position positionOf(const llvm::DILocation &L) {
    return {indexOf(fileOf(L.getRawScope())), L.getLine(), L.getColumn()};
  }
  Position positionOf(const llvm::DISubprogram &Function) {
    return {indexOf(fileOf(&Function)), Function.getLine()};
  }
  /// \p L may be null.
  Location locate(const llvm::DILocation *L);

private:
  struct KnownFile : SourceMap::File {
    /// The last function that used it, and its index there.
    unsigned Function = 0, Index = 0;
  };

  unsigned indexOf(const llvm::DIFile *File);
  KnownFile &learn(const llvm::DIFile &File);
  std::string nameOf(StringRef Path) const;

  std::string Root;
  bool HashesFiles;
  llvm::DenseMap<const llvm::DIFile *, KnownFile *> Files;
  llvm::StringMap<KnownFile> FilesByName;

  const llvm::Function *Current = nullptr;
  SourceMap *Result = nullptr;
  bool WantsPaths = false;
  unsigned Functions = 0;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_LOCATOR_H
