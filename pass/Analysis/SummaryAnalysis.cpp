//===- SummaryAnalysis.cpp - The summary, for other passes ----------------===//

#include "Analysis/SummaryAnalysis.h"
#include "Analysis/Summarizer.h"

using namespace llvm;

namespace irsummary {

AnalysisKey SummaryAnalysis::Key;

SummaryAnalysis::SummaryAnalysis() : Engine(std::make_shared<Summarizer>()) {}

Summary SummaryAnalysis::run(Function &F, FunctionAnalysisManager &) {
  return F.empty() ? Summary()
                   : Engine->summarize(
                         F, {/*Fingerprint=*/false, /*Structure=*/true});
}

} // namespace irsummary
