//===- PassRuns.cpp - What instrumentation is told of a pass --------------===//

#include "Passes/PassRuns.h"
#include "llvm/Analysis/LazyCallGraph.h"
#include "llvm/Analysis/LoopInfo.h"

using namespace llvm;

namespace irsummary {

bool isManager(StringRef Class) {
  Class = Class.split('<').first;
  return startsWith(Class, "irsummary::") || Class == "VerifierPass" ||
         any_of(ArrayRef<StringRef>{"PassManager", "PassAdaptor",
                                    "RepeatedPass", "WrapperPass", "Wrapper"},
                [&](StringRef Suffix) { return endsWith(Class, Suffix); });
}

std::string passNameOf(StringRef Class, PassInstrumentationCallbacks &PIC) {
  // LLVM registers this class under two names, and remembers the rarer.
  if (Class == "PGOInstrumentationGen")
    return "pgo-instr-gen";
  StringRef Name = PIC.getPassNameForClassName(Class);
  return (Name.empty() ? Class : Name).str();
}

PassList::Unit addFunctionsOf(const Any &IR,
                              SmallVectorImpl<const Function *> &Functions) {
  if (const auto *F = unitAs<Function>(IR)) {
    Functions.push_back(F);
    return PassList::Function;
  }
  if (const auto *L = unitAs<Loop>(IR)) {
    Functions.push_back(L->getHeader()->getParent());
    return PassList::Loop;
  }
  const auto *C = unitAs<LazyCallGraph::SCC>(IR);
  if (!C)
    return PassList::Module;
  for (const LazyCallGraph::Node &N : *C)
    Functions.push_back(&N.getFunction());
  return PassList::SCC;
}

} // namespace irsummary
