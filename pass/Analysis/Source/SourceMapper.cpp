//===- SourceMapper.cpp - From a function to its source map ---------------===//

#include "Analysis/Source/SourceMapper.h"
#include "Analysis/Source/Remarks.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace irsummary {

unsigned SourceMapper::inlineeOf(const DISubprogram *Function) {
  auto [It, IsNew] =
      InlineeIndices.try_emplace(Function, Result->Inlinees.size());
  if (!IsNew)
    return It->second;
  SourceMap::Inlined &Entry = Result->Inlinees.emplace_back();
  if (Function) {
    Entry.At = Places.positionOf(*Function);
    for (StringRef Name :
         {Function->getLinkageName(),
          Said ? Said->symbolOf(*Function) : StringRef(), Function->getName()})
      if (Entry.Symbol.empty())
        Entry.Symbol = Name.str();
  }
  return It->second;
}

/// The copy that \p L is in, or NoIndex if it has not been inlined.
unsigned SourceMapper::copyOf(const DILocation &L, unsigned Depth) {
  const DILocation *Call = callerOf(L);
  if (!Call || Depth == DeepestScope)
    return NoIndex;
  auto Key = std::pair(Call, functionOf(L));
  if (auto It = CopyIndices.find(Key); It != CopyIndices.end())
    return It->second;
  unsigned Parent = copyOf(*Call, Depth + 1);
  Position Outermost =
      Parent == NoIndex ? Places.positionOf(*Call) : Copies[Parent].Outermost;
  Copies.push_back({inlineeOf(Key.second), Parent, Outermost});
  return CopyIndices[Key] = Copies.size() - 1;
}

static void extend(SourceMap::LineRange &Range, Position P) {
  if (!P.Line || (Range.First && Range.File != P.File))
    return;
  Range = {P.File, Range.First ? std::min(Range.First, P.Line) : P.Line,
           std::max(Range.Last, P.Line)};
}

/// Gives each instruction to its line and to its inlined copy.
void SourceMapper::attribute(const FunctionShape &In, bool WithBlocks,
                             bool WithPositions) {
  // Most instructions are in the same scope as the one before.
  const DILocation *Last = nullptr;
  unsigned InCopy = NoIndex;
  Position At;
  for (const BasicBlock *BB : In.Walked.Blocks) {
    SourceMap::LineRange Range;
    for (const Instruction &I : *BB) {
      if (I.isDebugOrPseudoInst())
        continue;
      const DILocation *L = locationOf(I);
      if (L && (!Last || L->getRawScope() != Last->getRawScope() ||
                L->getRawInlinedAt() != Last->getRawInlinedAt())) {
        At = Places.positionOf(*L);
        InCopy = copyOf(*L);
        Last = L;
      }
      At.Line = L ? L->getLine() : 0;
      if (WithPositions)
        Result->Positions.push_back({At.File, At.Line});
      if (!L)
        continue;
      if (Runs.empty() || Runs.back().File != At.File ||
          Runs.back().Line != At.Line)
        Runs.push_back({At.File, At.Line});
      ++Runs.back().Instructions;
      if (InCopy != NoIndex)
        ++Copies[InCopy].Instructions;
      extend(Range, InCopy == NoIndex ? At : Copies[InCopy].Outermost);
    }
    if (WithBlocks)
      Result->Blocks.push_back(Range);
  }
}

void SourceMapper::addUpLines() {
  auto Place = [](const SourceMap::LineCount &Run) {
    return uint64_t(Run.File) << 32 | Run.Line;
  };
  llvm::sort(Runs, [&](auto &A, auto &B) { return Place(A) < Place(B); });
  for (const SourceMap::LineCount &Run : Runs)
    if (Result->Lines.empty() || Place(Result->Lines.back()) != Place(Run))
      Result->Lines.push_back(Run);
    else
      Result->Lines.back().Instructions += Run.Instructions;
}

void SourceMapper::addUpCopies() {
  // A recursive function can be in one chain twice, and counts there once.
  std::vector<const Copy *> LastCounted(Result->Inlinees.size());
  for (const Copy &C : Copies) {
    SourceMap::Inlined &Own = Result->Inlinees[C.Inlinee];
    ++Own.Copies;
    Own.Instructions += C.Instructions;
    for (const Copy *Up = &C; Up && C.Instructions;
         Up = Up->Parent == NoIndex ? nullptr : &Copies[Up->Parent])
      if (std::exchange(LastCounted[Up->Inlinee], &C) != &C)
        Result->Inlinees[Up->Inlinee].WithInlined += C.Instructions;
  }
}

std::shared_ptr<const SourceMap> SourceMapper::map(const FunctionShape &In,
                                                   Detail Level) {
  const DISubprogram *Own = subprogramOf(In.F);
  if (!Own && !Level.Sites)
    return nullptr;
  auto Map = std::make_shared<SourceMap>();
  Result = Map.get();
  bool WithPositions = Level.Listing || KeepsIR;
  Places.beginFunction(In.F, *Map, WithPositions);
  if (Own) {
    Copies.clear();
    CopyIndices.clear();
    InlineeIndices.clear();
    Runs.clear();
    Map->Start = Places.positionOf(*Own);
    attribute(In, Level.Structure, WithPositions);
    addUpLines();
    addUpCopies();
  }
  if (Level.Sites) {
    Map->Loops = findLoops(In, Places, Said);
    for (SourceMap::Operation &Op : findOperations(In, Places, Said, Constants))
      (Op.isCall() ? Map->Calls : Map->OtherOperations)
          .push_back(std::move(Op));
  }
  if (Said) {
    Map->HasRemarks = Said->count() != 0;
    for (SourceMap::Inlined &Entry : Map->Inlinees)
      Entry.Why = Said->whyInlined(Entry.Symbol, In.F);
  }
  return Map;
}

} // namespace irsummary
