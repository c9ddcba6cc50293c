//===- Transfer.cpp - Summaries as bytes, from a worker to its parent -----===//

#include "Input/Transfer.h"

using namespace llvm;

namespace irsummary {

namespace {

/// Writes values, or reads them back, so that each type lists its fields once.
template <bool Reading> class Wire {
public:
  std::conditional_t<Reading, StringRef, std::string> Bytes;

  template <typename... Ts> void operator()(Ts &...Values) {
    (transfer(Values), ...);
  }

private:
  void copy(void *Data, size_t Size) {
    if constexpr (Reading) {
      assert(Size <= Bytes.size() && "the worker sent too little");
      std::copy_n(Bytes.begin(), Size, static_cast<char *>(Data));
      Bytes = Bytes.drop_front(Size);
    } else {
      Bytes.append(static_cast<char *>(Data), Size);
    }
  }

  template <typename List> void transferList(List &Items) {
    size_t Size = Items.size();
    transfer(Size);
    Items.resize(Size);
    if constexpr (std::is_trivially_copyable_v<typename List::value_type>)
      copy(Items.data(), Size * sizeof(Items.front()));
    else
      for (auto &Item : Items)
        transfer(Item);
  }

  template <typename T> void transfer(T &Value) {
    static_assert(std::is_trivially_copyable_v<T>, "list its fields below");
    copy(&Value, sizeof(Value));
  }
  template <typename T> void transfer(std::vector<T> &V) { transferList(V); }
  void transfer(std::string &Text) { transferList(Text); }
  void transfer(TextBuffer &Text) {
    std::string Copy = Text.str().str();
    transfer(Copy);
    if constexpr (Reading)
      Text << Copy;
  }
  template <typename T> void transfer(std::shared_ptr<const T> &Pointer) {
    bool IsThere = Pointer != nullptr;
    transfer(IsThere);
    if (IsThere && Reading)
      Pointer = std::make_shared<T>();
    if (IsThere)
      transfer(const_cast<T &>(*Pointer));
  }

  void transfer(Structure &S) {
    (*this)(S.Blocks, S.Phis, S.BackEdges, S.Loops, S.AllSuccessors, S.AllPairs,
            S.AllText);
  }
  void transfer(Listing &L) {
    (*this)(L.Lines, L.Locals, L.Structs, L.AllReferences, L.AllText);
  }
  void transfer(Rationale &V) {
    (*this)(V.Reason, V.Cost, V.Threshold, V.CostIsPartial);
  }
  void transfer(SourceMap::File &F) { (*this)(F.Name, F.Path, F.Checksum); }
  void transfer(SourceMap::Inlined &I) {
    (*this)(I.Symbol, I.At, I.Copies, I.Instructions, I.WithInlined, I.Why);
  }
  void transfer(SourceMap::Loop &L) {
    (*this)(L.At, L.Kind, L.Lanes, L.Scalable, L.Why, L.Copies);
  }
  void transfer(SourceMap::Operation &C) {
    (*this)(C.At, C.Callee, C.Copies, C.InLoop, C.Kind, C.Why, C.Loops);
  }
  void transfer(SourceMap &M) {
    (*this)(M.Files, M.Start, M.Lines, M.Inlinees, M.Loops, M.Calls,
            M.OtherOperations, M.HasRemarks, M.Blocks, M.Positions);
  }
  void transfer(LoopWork &L) {
    (*this)(L.Kind, L.Callees, L.Handlers);
    for (auto [Key, Field] : AllLoopCounts)
      transfer(L.*Field);
  }
  void transfer(Workload &W) { (*this)(W.Loops, W.LibraryCallees); }
  void transfer(Schema1Counts &C) {
    (*this)(C.VectorLoops, C.ScalarLoops, C.Divisions, C.IndirectCalls,
            C.IFuncs);
  }
  void transfer(Summary &S) {
    (*this)(static_cast<Metrics &>(S), S.Opcodes, S.CalleeHash, S.Print, S.Name,
            S.Link, S.OptNone, S.NoInline, S.Callees, S.ScalarLoops, S.Work,
            S.Body, S.IR, S.Source, S.InSchema1);
  }
  /// Without its functions, which follow in messages of their own.
  void transfer(ModuleSummary &M) {
    (*this)(M.Module, M.Variant, M.LTOStage);
    for (auto [Key, Field] : AllSettings)
      transfer(M.Settings.*Field);
  }
  void transfer(PieceSummary &P) { (*this)(P.Modules, P.WasPaste, P.Failure); }
};

} // namespace

// Each message starts with the index of the module whose functions it holds.
static constexpr size_t NoModule = SIZE_MAX;

void sendSummary(PieceSummary Value, function_ref<void(StringRef)> Send) {
  constexpr size_t MessageSize = 64 << 10;
  Wire</*Reading=*/false> Out;
  size_t Module = NoModule;
  Out(Module, Value);
  for (size_t Next = 0; Next != Value.Modules.size(); ++Next)
    for (Summary &S : Value.Modules[Next].Functions) {
      if (Module != Next || Out.Bytes.size() >= MessageSize) {
        Send(Out.Bytes);
        Out.Bytes.clear();
        Out(Module = Next);
      }
      Out(S);
    }
  Send(Out.Bytes);
}

void receiveSummary(PieceSummary &Value, StringRef Message) {
  Wire</*Reading=*/true> In{Message};
  size_t Module = 0;
  In(Module);
  if (Module == NoModule)
    In(Value = {});
  while (!In.Bytes.empty())
    In(Value.Modules[Module].Functions.emplace_back());
}

} // namespace irsummary
