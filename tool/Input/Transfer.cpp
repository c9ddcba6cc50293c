//===- Transfer.cpp - Summaries from a worker to its parent ---------------===//

#include "Input/Transfer.h"
#include "Model/Wire.h"

using namespace llvm;

namespace irsummary {

/// Without its functions, which follow in messages of their own.
template <typename W> void fields(W &On, LooseModule &M) {
  On(M.Module, M.Variant, M.LTOStage);
  for (auto [Key, Field] : AllSettings)
    On(M.Settings.*Field);
}

template <typename W> void fields(W &On, PieceSummary &P) {
  On(P.Modules, P.WasPaste, P.Failure);
}

// Each message starts with the index of the module whose functions it holds.
static constexpr size_t NoModule = SIZE_MAX;

void sendSummary(PieceSummary Value, function_ref<void(StringRef)> Send) {
  constexpr size_t MessageSize = 64 << 10;
  TextBuffer Message;
  WireWriter Out{Message};
  size_t Module = NoModule;
  Out(Module, Value);
  for (size_t Next = 0; Next != Value.Modules.size(); ++Next)
    for (std::string &Function : Value.Modules[Next].Functions) {
      if (Module != Next || Message.size() >= MessageSize) {
        Send(Message.str());
        Message.clear();
        Out(Module = Next);
      }
      Out(Function);
    }
  Send(Message.str());
}

void receiveSummary(PieceSummary &Value, StringRef Message) {
  WireReader In{Message};
  size_t Module = 0;
  In(Module);
  if (Module == NoModule)
    In(Value = {});
  while (!In.Bytes.empty())
    In(Value.Modules[Module].Functions.emplace_back());
}

} // namespace irsummary
