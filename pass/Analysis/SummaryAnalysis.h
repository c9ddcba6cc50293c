//===- SummaryAnalysis.h - The summary, for other passes --------*- C++ -*-===//
//
// Usage, in a function pass of a PassBuilder given to registerPasses():
//
//   const Summary &S = FAM.getResult<irsummary::SummaryAnalysis>(F);
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_SUMMARYANALYSIS_H
#define IRSUMMARY_ANALYSIS_SUMMARYANALYSIS_H

#include "Model/Summary.h"
#include "llvm/IR/PassManager.h"

namespace irsummary {

class Summarizer;

/// The summary of a function, with its structure but no fingerprint, or an
/// empty one for a declaration. Its names are those of when it was computed:
/// passes that only rename preserve it.
class SummaryAnalysis : public llvm::AnalysisInfoMixin<SummaryAnalysis> {
public:
  using Result = Summary;

  SummaryAnalysis();
  Result run(llvm::Function &F, llvm::FunctionAnalysisManager &);

private:
  friend AnalysisInfoMixin;
  static llvm::AnalysisKey Key;

  std::shared_ptr<Summarizer> Engine;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SUMMARYANALYSIS_H
