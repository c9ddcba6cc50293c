//===- SummaryText.cpp - A function's summary as text ---------------------===//

#include "Report/SummaryText.h"
#include "Support/Symbols.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

template <size_t N>
static void printCount(TextBuffer &Out, unsigned Count, const char (&Noun)[N]) {
  Out << Count << Noun;
  if (Count != 1)
    Out << 's';
}

static void printHeading(TextBuffer &Out, const Summary &S) {
  Out << "function ";
  if (isNumbered(S.Name))
    Out << S.Name;
  else
    spellName(Out, S.Name);
  printCount(Out << ": ", S.Blocks, " block");
  printCount(Out << ", ", S.Instructions, " instruction");
  printCount(Out << ", ", S.Values, " value");
  if (S.OptNone)
    Out << " [optnone]";
  if (S.Link == Linkage::AvailableExternally)
    Out << " [available_externally]";
  Out << '\n';
  if (std::string Name = demangledName(S.Name); !Name.empty())
    Out << "  demangled: " << printable(Name) << '\n';
}

static void printBlocks(TextBuffer &Out, const Structure &Body) {
  for (const Structure::Block &B : Body.Blocks) {
    printCount(Out << "  block " << Body.text(B.Name) << " (", B.Instructions,
               " inst");
    if (!B.Reachable)
      Out << ", unreachable";
    Out << ')';
    if (ArrayRef<unsigned> Successors = Body.successors(B);
        !Successors.empty()) {
      Out << " -> " << Body.blockName(Successors.front());
      for (unsigned To : Successors.drop_front())
        Out << ", " << Body.blockName(To);
    }
    Out << '\n';
  }
}

static void printPhis(TextBuffer &Out, const Structure &Body) {
  for (const Structure::Phi &Phi : Body.Phis) {
    Out << "  phi " << Body.text(Phi.Name) << " in "
        << Body.blockName(Phi.Block);
    char Separator = ':';
    for (const Structure::Incoming &Pair : Body.pairs(Phi))
      Out << std::exchange(Separator, ',') << ' ' << Body.text(Pair.Value)
          << " from " << Body.blockName(Pair.Block);
    if (Body.pairs(Phi).empty())
      Out << ':';
    Out << '\n';
  }
}

void printLoop(TextBuffer &Out, const Structure &Body,
               const Structure::Loop &L) {
  printCount(Out << "depth " << L.Depth << ", ", L.Blocks, " block");
  printCount(Out << ", ", L.Instructions, " inst");
  if (L.Irreducible)
    Out << ", irreducible";
  if (L.Vector)
    Out << ", vector";
  if (!Body.text(L.Location).empty())
    Out << ", at " << Body.text(L.Location);
}

static void printLoops(TextBuffer &Out, const Structure &Body) {
  Out << "  back edges";
  char Separator = ':';
  for (Structure::Edge E : Body.BackEdges)
    Out << std::exchange(Separator, ',') << ' ' << Body.blockName(E.From)
        << " -> " << Body.blockName(E.To);
  if (Body.BackEdges.empty())
    Out << ": none";
  Out << '\n';
  for (const Structure::Loop &L : Body.Loops) {
    printLoop(Out << "  loop " << Body.blockName(L.Header) << ": ", Body, L);
    Out << '\n';
  }
}

[[gnu::flatten]] void printSummary(TextBuffer &Out, const Summary &S,
                                   const Structure *Body) {
  printHeading(Out, S);
  if (Body) {
    printBlocks(Out, *Body);
    printPhis(Out, *Body);
  }
  Out << "  opcodes:";
  for (const OpcodeCount &Op : S.Opcodes)
    Out << ' ' << Op.Name << '=' << static_cast<unsigned>(Op.Count);
  Out << '\n';
  if (Body)
    printLoops(Out, *Body);
}

} // namespace irsummary
