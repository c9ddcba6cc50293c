//===- Top.cpp - ir-summary top -------------------------------------------===//

#include "Commands/Commands.h"
#include "Commands/Pages.h"
#include "Input/Loader.h"
#include "Report/TopView.h"

namespace irsummary {

static Error runTop(Invocation &Call) {
  const Options &Opts = Call.Opts;
  if (Opts.By == Grouping::Opcode && Opts.Sort.key() != Measure().key())
    return makeError("--by=opcode ranks by instructions; leave out --sort");
  std::vector<ModuleSummary> Modules;
  bool AsPage = Opts.As == Format::HTML;
  if (Error E = readSelectedFunctions(Call, AsPage ? Detail::Structure
                                                   : Detail::Callees)
                    .moveInto(Modules))
    return E;
  if (Modules.empty())
    return writeNothing(Call);
  if (AsPage)
    return publish(Call, topPage(Call.inputNames(), Modules, Opts), "graph");
  return Call.writeResult([&](raw_ostream &OS, const Style &Look) {
    writeTop(OS, Call.inputNames(), Modules, Opts, Look);
  });
}

const Command TopCommand = {"top",
                            TopPlace,
                            "Rank functions, templates, files or opcodes",
                            "top INPUT... [-- COMPILER FLAGS]",
                            "top build/ --by=template\n"
                            "top f.bc --sort=loop_depth --limit=5",
                            runTop};

} // namespace irsummary
