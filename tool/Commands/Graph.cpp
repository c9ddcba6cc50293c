//===- Graph.cpp - ir-summary graph ---------------------------------------===//

#include "Report/Graph.h"
#include "Commands/Commands.h"
#include "Compare/Build.h"
#include "Input/Loader.h"
#include "Report/Dot.h"
#include "Report/Notes.h"
#include "Report/Output.h"
#include "Report/Page/Page.h"
#include "Support/Text.h"
#include "System/Graphviz.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

/// The type of picture that \p Path asks for; empty for dot text.
static Expected<std::string> pictureTypeOf(StringRef Path) {
  if (Output::isFolder(Path))
    return makeError("'" + Path + "' is a folder; name a file, such as f.svg");
  std::string Ending = sys::path::extension(Path).lower();
  if (Ending.empty() || Ending == ".dot" || Ending == ".gv")
    return "";
  if (Ending == ".svg" || Ending == ".png" || Ending == ".pdf")
    return Ending.substr(1);
  return makeError("cannot draw a '" + Ending +
                   "' file; valid endings: .svg, .png, .pdf, .dot");
}

static std::vector<FunctionRef>
candidatesIn(std::vector<ModuleSummary> &Modules, const Options &Opts) {
  auto Narrow = [](auto &Items, auto IsExact) {
    if (any_of(Items, IsExact))
      erase_if(Items, [&](const auto &Item) { return !IsExact(Item); });
  };
  if (!Opts.Module.empty())
    erase_if(Modules, [&](const Origin &From) {
      return !endsWith("/" + From.Module, "/" + Opts.Module) &&
             !endsWith("/" + fullName(From), "/" + Opts.Module);
    });
  Narrow(Modules,
         [&](const Origin &From) { return fullName(From) == Opts.Module; });
  std::vector<FunctionRef> Found = Build(Modules).Functions;
  // An available_externally body will do where there is no other.
  if (Found.empty() && !Modules.empty())
    for (const Summary &S : Modules.front().Functions)
      Found.push_back({&S, &Modules.front()});
  if (Opts.Functions.size() == 1)
    Narrow(Found,
           [&](FunctionRef F) { return F->Name == Opts.Functions.front(); });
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

static Error runGraph(Invocation &Call) {
  const Options &Opts = Call.Opts;
  std::string Type;
  if (Error E = pictureTypeOf(Opts.Output).moveInto(Type))
    return E;
  std::vector<ModuleSummary> Modules;
  if (Error E =
          readSelectedFunctions(Call, Detail::Structure).moveInto(Modules))
    return E;
  if (Modules.empty())
    return makeError("nothing to draw; 'ir-summary top' lists the functions");
  std::vector<FunctionRef> Found = candidatesIn(Modules, Opts);
  if (Found.empty())
    return makeError("no module named '" + Opts.Module +
                     "' has such a function; leave out --module for a list");
  if (Found.size() > 1)
    return ambiguous(Found);
  const Summary &S = *Found.front();
  if (!S.Body)
    return makeError("the record of " + S.Name +
                     " is brief and holds no blocks; give the IR, or records "
                     "saved without --brief");

  Graph G = foldGraph(*S.Body, Opts.Limit.value_or(ReadableBoxes));
  if (std::string Folding = describeFolding(G); !Folding.empty())
    note(S.Name + " is " + Folding + "; --limit=0 draws every block");
  std::string Result = dotText(S, G);
  if (!Type.empty()) {
    Expected<Graphviz> Layout = Graphviz::find(Opts.Timeout);
    if (!Layout)
      return makeError(toString(Layout.takeError()) +
                       "; a .dot file can be written without it");
    if (Error E = Layout->draw(Result, Type).moveInto(Result))
      return E;
  }
  return Call.writeResult(
      [&](raw_ostream &OS, const Style &) { OS << Result; });
}

const Command GraphCommand = {
    "graph",
    GraphPlace,
    "Draw a function's control-flow graph",
    "graph INPUT... --function=NAME [-o FILE.svg|png|pdf|dot] [-- COMPILER "
    "FLAGS]",
    "graph f.c --function=main -o main.svg -- -O2 -g\n"
    "graph records/ --function=init --module=parser.c -o init.pdf",
    runGraph};

} // namespace irsummary
