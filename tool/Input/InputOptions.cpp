//===- InputOptions.cpp - The options that say what a command reads -------===//

#include "Input/InputOptions.h"
#include "Input/CompileDatabase.h"
#include "Support/Text.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace irsummary {

void InputOptions::addOptions(OptionTable &Table) {
  Table.add("function", "NAME",
            "only functions with this name or glob; repeatable", Functions);
  Table.add("label", "LABEL", "only saved records with this label", Label);
  Table.addChoice("stage", "STAGE", "of an LTO build: compile or link (link)",
                  LinkStage, {{"compile", false}, {"link", true}});
  Table.add("jobs", "N", "use N cores (all; also -j)", Jobs);
  addDatabaseOption(Table);
}

void InputOptions::addDatabaseOption(OptionTable &Table) {
  Table.add({"build", "DIR",
             "compile as DIR/compile_commands.json says (also -p)",
             [this](StringRef Path) {
               return findDatabase(Path).moveInto(Database);
             }});
}

unsigned InputOptions::jobs() const {
  constexpr unsigned MostJobs = 256;
  return std::min(hardware_concurrency(Jobs).compute_thread_count(), MostJobs);
}

std::string InputOptions::names() const {
  return printable(listSome(Paths, 3));
}

void PipelineOptions::addOptions(OptionTable &Table) {
  Table.add("passes", "PIPELINE", "run this pipeline, written as for opt",
            Passes);
  Table.addFlag("lift-optnone", "let the pipeline optimise -O0 code",
                LiftOptNone);
}

} // namespace irsummary
