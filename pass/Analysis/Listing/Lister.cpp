//===- Lister.cpp - From a function to its listing ------------------------===//

#include "Analysis/Listing/Lister.h"
#include "Analysis/Listing/InstructionWriter.h"
#include "Support/Symbols.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace irsummary {

/// Lists the functions of one module. A function is written as one long phrase,
/// whose holes are filled in at the end, when every local has its index.
class Lister::Builder {
public:
  explicit Builder(const Module *M) : M(M) {}

  bool isFor(const Module *Other) const { return M == Other; }

  Listing list(const Function &F) {
    Out.clear();
    Result.Lines.clear();
    Result.Locals.clear();
    Result.Structs.clear();
    Indices.clear();
    Names.clear();
    NextNumber = 0;

    for (const Argument &A : F.args())
      addLocal(A, NoIndex);
    Line = {};
    Writer.writeSignature(F);
    endLine();
    for (const BasicBlock &BB : F)
      addBlock(BB);
    if (!F.empty()) {
      Line.Block = NoIndex;
      Out << "}";
      endLine();
    }
    return finish();
  }

private:
  unsigned addLocal(const Value &V, unsigned DefiningLine) {
    Listing::Local L;
    L.Kind = isa<BasicBlock>(V) ? Listing::Local::Block : Listing::Local::Value;
    L.Line = DefiningLine;
    L.Name.Begin = Names.size();
    if (V.hasName())
      spellName(Names, V.getName());
    else
      L.Number = NextNumber++;
    L.Name.End = Names.size();
    Result.Locals.push_back(L);
    return Indices[&V] = Result.Locals.size() - 1;
  }

  void endLine() {
    Line.Shape = std::exchange(Out.Shape, 0);
    Line.Text.End = Out.Text.size();
    Line.References.End = Out.Holes.size();
    Result.Lines.push_back(Line);
    Line.Text.Begin = Line.Text.End;
    Line.References.Begin = Line.References.End;
    Line.Result = NoIndex;
  }

  void addBlock(const BasicBlock &BB) {
    Line.Block = Result.Lines.size();
    Line.Result = addLocal(BB, Result.Lines.size());
    endLine();
    for (const Instruction &I : BB) {
      if (I.isDebugOrPseudoInst())
        continue;
      if (!I.getType()->isVoidTy())
        Line.Result = addLocal(I, Result.Lines.size());
      Writer.write(I, [this] { endLine(); });
      endLine();
    }
  }

  /// Metadata becomes a local here, when it is first referred to.
  std::vector<Listing::Reference> fillHoles() {
    unsigned Counts[Listing::Local::AccessGroup + 1] = {NextNumber, NextNumber};
    std::vector<Listing::Reference> References;
    References.reserve(Out.Holes.size());
    for (const Phrase::Hole &H : Out.Holes) {
      auto [It, IsNew] = Indices.try_emplace(H.Target, Result.Locals.size());
      if (IsNew)
        Result.Locals.push_back({H.Kind, {}, Counts[H.Kind]++, NoIndex});
      References.push_back({H.Offset, It->second});
    }
    return References;
  }

  Span addText(StringRef Text) {
    unsigned Begin = Out.Text.size();
    Out.Text << Text;
    return {Begin, static_cast<unsigned>(Out.Text.size())};
  }

  void addStructs() {
    SmallPtrSet<StructType *, 16> Seen;
    for (StructType *T : Out.Structs)
      if (Seen.insert(T).second) {
        Span Name = addText(Writer.types().type(T).Text.str());
        const Phrase &Body = Writer.types().structure(T);
        Result.Structs.push_back({Body.Shape, Name, addText(Body.Text.str())});
      }
  }

  /// Copies the result, so that it has no spare room and the buffers stay.
  Listing finish() {
    std::vector<Listing::Reference> References = fillHoles();
    addStructs();
    unsigned Shift = addText(Names.str()).Begin;
    for (Listing::Local &L : Result.Locals)
      L.Name = {L.Name.Begin + Shift, L.Name.End + Shift};
    return {Result.Lines, Result.Locals, Result.Structs, std::move(References),
            Out.Text.str().str()};
  }

  const Module *M;
  Phrase Out;
  InstructionWriter Writer{Out};
  Listing Result;
  Listing::Line Line; ///< The one being written.
  TextBuffer Names;
  DenseMap<const void *, unsigned> Indices; ///< Into Result.Locals.
  unsigned NextNumber = 0;
};

Lister::Lister() = default;
Lister::~Lister() = default;

Listing Lister::list(const Function &F) {
  assert(!F.isMaterializable() && "the body has not been read");
  if (!Current || !Current->isFor(F.getParent()))
    Current = std::make_unique<Builder>(F.getParent());
  return Current->list(F);
}

void Lister::forgetModule() { Current.reset(); }

} // namespace irsummary
