//===- Namer.cpp - The names in a function's structure --------------------===//

#include "Analysis/Namer.h"
#include "Analysis/Source/DebugInfo.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/ValueSymbolTable.h"
#include "llvm/Support/Path.h"
#include <bitset>

using namespace llvm;

namespace irsummary {

static void spellLocal(TextBuffer &Out, const Value &V, unsigned Number) {
  Out << '%';
  if (Number == NoIndex)
    spellName(Out, V.getName());
  else
    Out << Number;
}

static bool hasBlockNamedEntry(const Function &F) {
  const ValueSymbolTable *Names = F.getValueSymbolTable();
  return Names && isa_and_nonnull<BasicBlock>(Names->lookup("entry"));
}

static void nameBlocks(const Function &F, const WalkedFunction &W,
                       Structure &S) {
  for (unsigned I = 0, E = W.Blocks.size(); I != E; ++I)
    S.Blocks[I].Name = S.addText([&](TextBuffer &Out) {
      if (W.BlockNumbers[I] == NoIndex)
        spellName(Out, W.Blocks[I]->getName());
      else if (I == 0 && !hasBlockNamedEntry(F))
        Out << "entry";
      else
        Out << '%' << W.BlockNumbers[I];
    });
}

static void locateLoops(const WalkedFunction &W, Structure &S) {
  auto Locate = [&](Structure::Loop &L, const DILocation *Location) {
    const DIFile *File = Location ? fileOf(Location->getRawScope()) : nullptr;
    if (!File || File->getFilename().empty() || !S.text(L.Location).empty())
      return;
    L.Location = S.addText([&](TextBuffer &Out) {
      Out << printable(sys::path::filename(File->getFilename())) << ':'
          << Location->getLine();
    });
  };
  for (Structure::Edge E : S.BackEdges)
    Locate(S.Loops[S.Blocks[E.To].Loop], loopStart(*W.Blocks[E.From]));
  for (Structure::Loop &L : S.Loops)
    if (S.text(L.Location).empty())
      Locate(L, firstLine(*W.Blocks[L.Header]));
}

/// Few values feed a phi. A bit for each keeps most others out of the hash
/// table.
void Namer::numberPhiOperands(const WalkedFunction &W) {
  constexpr size_t Bits = 4096;
  std::bitset<Bits> MayFeedPhi;
  auto BitOf = [](const Value *V) { return uintptr_t(V) / 16 % Bits; };
  Numbers.clear();
  for (const WalkedFunction::Phi &Phi : W.Phis)
    for (const Value *V : Phi.Node->incoming_values())
      if (!V->hasName() && !isa<Constant>(V))
        MayFeedPhi[BitOf(V)] = true;
  for (unsigned I = 0, E = W.Unnamed.size(); I != E; ++I)
    if (MayFeedPhi[BitOf(W.Unnamed[I])])
      Numbers[W.Unnamed[I]] = I;
}

void Namer::spellOperand(TextBuffer &Out, const Value &V, const Function &F,
                         const WalkedFunction &W) {
  if (!isa<Constant>(V))
    return spellLocal(Out, V, V.hasName() ? NoIndex : Numbers.lookup(&V));
  const auto *Address = dyn_cast<BlockAddress>(&V);
  if (!Address || Address->getFunction() != &F)
    return Constants.spell(Out, cast<Constant>(V), *F.getParent());
  const BasicBlock *BB = Address->getBasicBlock();
  Constants.spell(Out << "blockaddress(", F, *F.getParent());
  spellLocal(Out << ", ", *BB, W.BlockNumbers[W.Indices.get(BB)]);
  Out << ')';
}

[[gnu::flatten]] void Namer::run(const Function &F, const WalkedFunction &W,
                                 Structure &S) {
  nameBlocks(F, W, S);
  locateLoops(W, S);
  if (W.Phis.empty())
    return;

  numberPhiOperands(W);
  for (const WalkedFunction::Phi &Phi : W.Phis) {
    const PHINode &Node = *Phi.Node;
    Span Name =
        S.addText([&](TextBuffer &Out) { spellLocal(Out, Node, Phi.Number); });
    unsigned First = S.AllPairs.size(), N = Node.getNumIncomingValues();
    for (unsigned I = 0; I != N; ++I) {
      Span Value = S.addText([&](TextBuffer &Out) {
        spellOperand(Out, *Node.getIncomingValue(I), F, W);
      });
      S.AllPairs.push_back({Value, W.Indices.get(Node.getIncomingBlock(I))});
    }
    S.Phis.push_back({Name, Phi.Block, {First, First + N}});
  }
}

} // namespace irsummary
