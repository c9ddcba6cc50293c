//===- Sites.h - The loops and calls that are left, and why -----*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_SOURCE_SITES_H
#define IRSUMMARY_ANALYSIS_SOURCE_SITES_H

#include "Analysis/Source/Locator.h"
#include "Analysis/Work.h"

namespace irsummary {

class Remarks;

/// Each has one entry for all the copies of a loop or an operation. \p Said may
/// be null.
std::vector<SourceMap::Loop> findLoops(const FunctionShape &In, Locator &Places,
                                       const Remarks *Said);
std::vector<SourceMap::Operation> findOperations(const FunctionShape &In,
                                                 Locator &Places,
                                                 const Remarks *Said,
                                                 ConstantSpeller &Constants);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_SOURCE_SITES_H
