//===- GlobalKeys.cpp - The keys of a module's symbols, cached ------------===//

#include "Analysis/GlobalKeys.h"
#include "Model/State.h"

using namespace llvm;

namespace irsummary {

KeyedSymbol GlobalKeys::lookup(const GlobalValue &GV) {
  if (auto It = Known.find(&GV); It != Known.end())
    return It->second;
  StringRef Symbol = Symbols.save(Constants.symbolOf(GV));
  return Known[&GV] = {symbolKey(Symbol), Symbol};
}

} // namespace irsummary
