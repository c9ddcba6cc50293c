//===- Graph.cpp - ir-summary graph ---------------------------------------===//

#include "Commands/ViewCommand.h"
#include "Compare/Build.h"
#include "Graph/Dot.h"
#include "Graph/Folding.h"
#include "Graph/Graphviz.h"
#include "Platform/Programs.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

namespace {

class GraphCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override;
  Error run() override;
  std::vector<FunctionRef>
  candidatesIn(std::vector<ModuleSummary> &Modules) const;

  std::string Module;
  unsigned Boxes = ReadableBoxes;
};

} // namespace

void GraphCommand::addOptions(OptionTable &Table) {
  addInputOptions(Table);
  Table.add("module", "FILE", "if several files have the function, this one's",
            Module);
  Table.add("limit", "N", "fold loops beyond N boxes (60); 0 for never", Boxes);
  addTimeoutOption(Table);
}

/// The type of picture that \p Path asks for; empty for dot text.
static Expected<std::string> pictureTypeOf(StringRef Path) {
  if (isFolderPath(Path))
    return makeError("'" + Path + "' is a folder; name a file, such as f.svg");
  std::string Ending = sys::path::extension(Path).lower();
  if (Ending.empty() || Ending == ".dot" || Ending == ".gv")
    return "";
  if (Ending == ".svg" || Ending == ".png" || Ending == ".pdf")
    return Ending.substr(1);
  return makeError("cannot draw a '" + Ending +
                   "' file; valid endings: .svg, .png, .pdf, .dot");
}

std::vector<FunctionRef>
GraphCommand::candidatesIn(std::vector<ModuleSummary> &Modules) const {
  auto Narrow = [](auto &Items, auto IsExact) {
    if (any_of(Items, IsExact))
      erase_if(Items, [&](const auto &Item) { return !IsExact(Item); });
  };
  if (!Module.empty())
    erase_if(Modules, [&](const Origin &From) {
      return !endsWith("/" + From.Module, "/" + Module) &&
             !endsWith("/" + fullName(From), "/" + Module);
    });
  Narrow(Modules, [&](const Origin &From) { return fullName(From) == Module; });
  std::vector<FunctionRef> Found = Build(Modules).Functions;
  // An available_externally body will do where there is no other.
  if (Found.empty() && !Modules.empty())
    for (PackedSummary F : Modules.front().Functions)
      Found.push_back({F, &Modules.front()});
  if (Inputs.Functions.size() == 1)
    Narrow(Found,
           [&](FunctionRef F) { return F->Name == Inputs.Functions.front(); });
  return Found;
}

static Error ambiguous(ArrayRef<FunctionRef> Found) {
  std::vector<std::string> Choices;
  for (FunctionRef F : Found) {
    Choices.push_back("--function=" + quoteForShell(F->Name));
    if (Found.front().From != Found.back().From)
      Choices.back() += " --module=" + quoteForShell(fullName(*F.From));
  }
  return makeError("a graph shows one function, but there are " +
                   Twine(Found.size()) + "; choose from " +
                   listSome(Choices, 5));
}

Error GraphCommand::run() {
  std::string Type;
  if (Error E = pictureTypeOf(Output).moveInto(Type))
    return E;
  std::vector<ModuleSummary> Modules;
  if (Error E = readFunctions(ForGraphs).moveInto(Modules))
    return E;
  if (Modules.empty())
    return makeError("nothing to draw; 'ir-summary top' lists the functions");
  std::vector<FunctionRef> Found = candidatesIn(Modules);
  if (Found.empty())
    return makeError("no module named '" + Module +
                     "' has such a function; leave out --module for a list");
  if (Found.size() > 1)
    return ambiguous(Found);
  const Summary &S = *Found.front();
  if (!S.Body)
    return makeError("the record of " + S.Name +
                     " is brief and holds no blocks; give the IR, or records "
                     "saved without --brief");

  Graph G = foldGraph(*S.Body, Boxes);
  if (std::string Folding = describeFolding(G); !Folding.empty())
    Log.note(S.Name + " is " + Folding + "; --limit=0 draws every block");
  std::string Picture = dotText(S, G);
  if (!Type.empty()) {
    Expected<Graphviz> Layout = Graphviz::find(Timeout);
    if (!Layout)
      return makeError(toString(Layout.takeError()) +
                       "; a .dot file can be written without it");
    if (Error E = Layout->draw(Picture, Type).moveInto(Picture))
      return E;
  }
  return write([&](raw_ostream &OS, const Style &) { OS << Picture; });
}

const CommandInfo GraphInfo = {
    "graph", "Draw a function's control-flow graph",
    "graph INPUT... --function=NAME [-o FILE.svg|png|pdf|dot] [-- COMPILER "
    "FLAGS]",
    "graph f.c --function=main -o main.svg -- -O2 -g\n"
    "graph records/ --function=init --module=parser.c -o init.pdf",
    create<GraphCommand>};

} // namespace irsummary
