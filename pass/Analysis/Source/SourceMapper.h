//===- SourceMapper.h - From a function to its source map -------*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_SOURCEMAPPER_H
#define IRSUMMARY_ANALYSIS_SOURCE_SOURCEMAPPER_H

#include "Analysis/Source/Sites.h"
#include "Model/Summary.h"

namespace irsummary {

/// What a compiler knows of its module, and a reader of saved IR does not.
struct SourceContext {
  const Remarks *Said = nullptr;
  std::string Root = {}; ///< Files are named by their path from here.
  /// Whether the IR is being saved, to be listed beside its source later.
  bool KeepsIR = false;
};

/// Keeps its buffers between calls, as a Summarizer does.
class SourceMapper {
public:
  SourceMapper(const SourceContext &Context, ConstantSpeller &Constants)
      : Said(Context.Said), KeepsIR(Context.KeepsIR), Constants(Constants),
        Places(Context.Root, /*HashesFiles=*/Context.KeepsIR) {}

  /// Null if it would hold nothing.
  std::shared_ptr<const SourceMap> map(const FunctionShape &In, Detail Level);

private:
  /// One inlined copy of a function.
  struct Copy {
    unsigned Inlinee;
    unsigned Parent;    ///< The copy that it was inlined into, or NoIndex.
    Position Outermost; ///< The call in the function's own source.
    unsigned Instructions = 0;
  };

  void attribute(const FunctionShape &In, bool WithBlocks, bool WithPositions);
  unsigned copyOf(const llvm::DILocation &L, unsigned Depth = 0);
  unsigned inlineeOf(const llvm::DISubprogram *Function);
  void addUpCopies();
  void addUpLines();

  const Remarks *Said;
  bool KeepsIR;
  ConstantSpeller &Constants;
  Locator Places;

  SourceMap *Result = nullptr;
  std::vector<Copy> Copies;
  /// By the call that was inlined, and the function that it led to.
  llvm::DenseMap<
      std::pair<const llvm::DILocation *, const llvm::DISubprogram *>, unsigned>
      CopyIndices;
  llvm::DenseMap<const llvm::DISubprogram *, unsigned> InlineeIndices;
  std::vector<SourceMap::LineCount> Runs; ///< Of instructions on one line.
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_SOURCEMAPPER_H
