//===- Question.cpp - Which difference is to be explained -----------------===//

#include "Explain/Question.h"
#include "Report/SourceChanges.h"

using namespace llvm;

namespace irsummary {

Question Question::about(const Change &C, std::optional<Measure> Wanted) {
  Question Q{C.latest()->Name, (C.Before ? C.Before : C.After)->Name,
             Wanted.value_or(Measure())};
  for (FunctionRef F : {C.Before, C.After})
    if (F && F->Source)
      for (const SourceMap::Inlined &Entry : F->Source->Inlinees)
        Q.Inlined.push_back(Entry.Symbol);
  std::vector<std::string> Gained = C.calleesGained(), Lost = C.calleesLost();
  append_range(Q.Inlined, concat<const std::string>(Gained, Lost));
  llvm::sort(Q.Inlined);
  if (Wanted || C.State != Change::Changed)
    return Q;
  auto TakeIfDiffers = [&](StringRef Key) {
    Measure M = cantFail(Measure::parse(Key));
    if (C.delta(M))
      Q.What = M;
    return C.delta(M) != 0;
  };
  if (TakeIfDiffers("vector_loops") || TakeIfDiffers("vector_bits"))
    return Q;
  if (!Gained.empty() || !Lost.empty()) {
    Q.Callee = (Gained.empty() ? Lost : Gained).front();
    // A callee that one side inlined brings the other differences with it.
    for (auto [Callees, Other] :
         {std::pair(&Gained, C.Before), {&Lost, C.After}})
      for (const std::string &Callee : *Callees)
        if (hasInlined(*Other, Callee)) {
          Q.Callee = Callee;
          return Q;
        }
    return Q;
  }
  if (none_of(AllMetrics,
              [&](const MetricInfo &Info) { return TakeIfDiffers(Info.Key); }))
    for (const OpcodeCount &Op : C.opcodeChanges())
      if (TakeIfDiffers(Op.Name))
        break;
  return Q;
}

unsigned Question::nearnessOf(StringRef Other) const {
  return Other == Symbol || Other == OldSymbol
             ? 2
             : std::binary_search(Inlined.begin(), Inlined.end(), Other);
}

int64_t Question::of(const Summary &S) const {
  if (Callee.empty())
    return What.of(S);
  return any_of(S.Callees, [Key = symbolKey(Callee)](StringRef Other) {
    return symbolKey(Other) == Key;
  });
}

int64_t Question::in(const ModuleSummary &M) const {
  for (const std::string &Name : {Symbol, OldSymbol})
    if (PackedSummary F = M.find(Name))
      return of(*F);
  return 0;
}

} // namespace irsummary
