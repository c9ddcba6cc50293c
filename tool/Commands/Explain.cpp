//===- Explain.cpp - ir-summary explain -----------------------------------===//

#include "Commands/ViewCommand.h"
#include "Explain/ExplainView.h"
#include "Html/Views.h"
#include "Input/Containers.h"
#include "Input/Sides.h"
#include "Report/DiffView.h"
#include "Report/HunkView.h"
#include "Report/Notes.h"
#include "Report/SourceView.h"
#include "Support/Files.h"
#include "Support/Text.h"
#include "Toolchain/Rust.h"
#include "Views/Markdown.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;

namespace irsummary {

namespace {

class ExplainCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override;
  Error run() override;
  Expected<Job> planJob();
  const Change *choose(Diff &D);
  Error save(const Reproducer &R);
  Error explainChange(Lab &L, const PerSide<Trial> &Real, Diff &D,
                      const Change &C);

  SideOptions SideOpts;
  std::optional<Measure> Wanted;
  std::string Folder;
  OpenedFile Input; ///< If it is IR.
};

} // namespace

void ExplainCommand::addOptions(OptionTable &Table) {
  SideOpts.addOptions(Table);
  Table.add({"rule", "RULE",
             "explain this metric or opcode, or that of this rule",
             [&](StringRef Rule) {
               auto Name = Rule.trim().take_while(
                   [](char C) { return isAlnum(C) || C == '_'; });
               return Measure::parse(Name).moveInto(Wanted);
             }});
  Table.add("save", "DIR", "write a reproducer for plain opt to DIR", Folder);
  addIROption(Table, "show every hunk of every cause");
  addFormatOption(Table,
                  {Format::Text, Format::JSON, Format::Markdown, Format::HTML});
  Table.add("output", "FILE", "write to FILE (also -o)", Output);
  Table.add("function", "NAME",
            "the function to explain (the first that diff calls out)",
            Inputs.Functions);
  Table.add("jobs", "N", "use N cores (all; also -j)", Inputs.Jobs);
  Inputs.addDatabaseOption(Table);
}

Expected<Job> ExplainCommand::planJob() {
  if (Paths.size() != 1 || sys::fs::is_directory(Paths.front()) ||
      isCompileDatabase(Paths.front()))
    return makeError("explain takes one source or IR file; 'ir-summary diff' "
                     "finds which one to look at");
  if (!SideOpts.OldFlags && !SideOpts.NewFlags)
    return makeError(
        "explain needs two sides, as in --old=clang-19 --new=clang-22");
  Job J = Load.planFor({}, {SideOpts.passesFor(Inputs),
                            SideOpts.Pipeline.LiftOptNone})
              .ForSources;
  J.Input = Paths.front();
  Load.FilesRead = Paths;
  if (isRustSource(J.Input) && J.Passes.empty())
    return makeError("rustc cannot start from saved IR; give "
                     "--passes='default<O3>' to explain two opts on its IR");
  if (isSource(J.Input))
    return J;
  Input = openFile({J.Input, ""});
  if (!Input.Errors.empty())
    return makeError(Input.Errors.front());
  if (Input.Pieces.size() != 1 || Input.Pieces.front().Kind == Piece::Records)
    return makeError(
        J.Input +
        ": explain runs compilers, so it needs a source or one module of IR");
  J.IR = Input.Pieces.front().Data;
  return J;
}

/// Null, after saying why, if there is nothing to explain.
const Change *ExplainCommand::choose(Diff &D) {
  FunctionFilter Filter = D.select(Inputs.Functions);
  for (const std::string &Message : unmatchedNotes(Filter, Inputs.names()))
    Log.error(Message + "; both compilers may have inlined it away");
  std::vector<const Change *> Ranked =
      Wanted ? std::vector<const Change *>() : changesByUrgency(D);
  for (const Change &C : D.changed())
    if (Wanted || C.State != Change::Changed)
      Ranked.push_back(&C);
  erase_if(Ranked, [&](const Change *C) {
    Question Q = Question::about(*C, Wanted);
    return (C->Before ? Q.of(*C->Before) : 0) ==
           (C->After ? Q.of(*C->After) : 0);
  });

  if (Ranked.empty() && !Log.hasErrors())
    Log.note("nothing to explain: " +
             (D.changed().empty() ? "both sides give the same " +
                                        plural(D.Changes.size(), "function")
                                  : (Wanted ? Wanted->label().str() + " is"
                                            : "every count is") +
                                        " the same on both sides; 'ir-summary "
                                        "diff --ir' shows what differs"));
  if (Ranked.size() > 1) {
    constexpr size_t Most = 4;
    std::vector<std::string> Others(Ranked.size() - 1);
    // Overloads and clones share a name, so those go by their symbols.
    std::set<std::string> Taken = {
        nameInSentence(Ranked.front()->latest()->Name)};
    for (size_t I = 0; I != std::min(Most, Others.size()); ++I) {
      const std::string &Symbol = Ranked[I + 1]->latest()->Name;
      Others[I] = nameInSentence(Symbol);
      if (!Taken.insert(Others[I]).second)
        Others[I] = printable(Symbol);
    }
    Log.note("next in line, for --function: " + listSome(Others, Most));
  }
  return Ranked.empty() ? nullptr : Ranked.front();
}

Error ExplainCommand::save(const Reproducer &R) {
  if (std::error_code EC = sys::fs::create_directories(Folder + "/."))
    return cannotWrite(Folder, EC);
  // What an earlier reproducer left would pass for part of this one.
  if (sys::fs::exists(Folder + "/commands.sh"))
    for (const char *Name : {"/interesting.sh", "/old.out.ll", "/new.out.ll"})
      std::ignore = sys::fs::remove(Folder + Name);
  auto Files = R.Files;
  Files.emplace_back("commands.sh",
                     "#!/bin/sh -e\n# The two sides differ in " +
                         printable(R.Pass) + ".\ncd \"$(dirname \"$0\")\"\n" +
                         R.Commands[OldSide] + " -o old.out.ll\n" +
                         R.Commands[NewSide] + " -o new.out.ll\n");
  for (const auto &[Name, Text] : Files) {
    std::string Path = Folder + "/" + Name;
    if (Error E = ResultFile{Path, "", "", Load.FilesRead}.write(
            [&Text = Text](raw_ostream &OS, const Style &) { OS << Text; }))
      return E;
    if (endsWith(Name, ".sh"))
      std::ignore = sys::fs::setPermissions(
          Path, sys::fs::all_read | sys::fs::all_exe | sys::fs::owner_write);
  }
  return Error::success();
}

Error ExplainCommand::explainChange(Lab &L, const PerSide<Trial> &Real, Diff &D,
                                    const Change &C) {
  Explanation E = explain(L, Real, Question::about(C, Wanted));
  std::optional<Reproducer> Repro;
  if (!E.Causes.empty() && (!Folder.empty() || As == Format::Markdown))
    if (Error Failure = makeReproducer(L, E).moveInto(Repro)) {
      std::string Why = "no reproducer: " + toString(std::move(Failure));
      Folder.empty() ? Log.note(Why) : Log.error(Why + "; nothing was saved");
    }
  L.stopProgress();
  if (Error Failure =
          Repro && !Folder.empty() ? save(*Repro) : Error::success())
    return Failure;
  for (const std::string &Gap : E.Gaps)
    Log.error(Gap);

  constexpr size_t UsualLines = 30;
  ExplainView View{L, C, E,
                   ShowIR || As == Format::HTML ? SIZE_MAX : UsualLines};
  Result R;
  R.Tables = [&] {
    std::vector<Table> Tables = View.tables();
    if (Repro)
      Tables.push_back(savedTable(*Repro, Folder));
    return Tables;
  };
  R.Markdown = [&](raw_ostream &OS) {
    renderMarkdown(OS, View.tables(), {});
    OS << '\n';
    for (const Compiler &One : L.Compilers)
      OS << "- "
         << markdownCode(
                joinParts({One.Label, printable(join(Trailing, " "))}, " "))
         << ": " << markdownText(printable(One.Tools.Version)) << '\n';
    if (Repro)
      printInMarkdown(OS, *Repro);
    renderNotes(OS, E.Gaps);
  };
  R.Report = [&] {
    std::vector<Table> Tables = R.Tables();
    auto Chosen = C.latest().identity();
    erase_if(D.Changes, [&](const Change &Other) {
      return Other.latest().identity() != Chosen;
    });
    findHunks(D.Changes.front(), /*Whole=*/true);
    Page P = diffPage("", D, /*Rows=*/1);
    P.Title =
        std::exchange(Tables.front().Title.Text, "the optimiser's reasons");
    P.Panels.clear();
    for (const Table &T : drop_begin(Tables, Tables.front().Footer.empty()))
      P.addTable(T);
    return P;
  };
  R.GraphSubcommand = "diff";
  R.Records = [&](raw_ostream &OS) { View.writeRecords(OS); };
  return publish(R);
}

Error ExplainCommand::run() {
  if (Paths.size() == 1 && Paths.front() == "-")
    return makeError("explain reads its input many times, so it needs a file");
  Expected<Job> J = planJob();
  if (!J)
    return J.takeError();
  auto Compilers =
      SideOpts.compilers(Load, /*ComparesLevels=*/false, /*ReadsBitcode=*/true);
  if (!Compilers)
    return Compilers.takeError();
  for (Compiler &C : *Compilers)
    if (C.Label.empty())
      C.Label = (J->Passes.empty() ? "clang-" : "opt-") + utostr(C.Tools.Major);

  PerSide<Job> Jobs = {*J, *J};
  for (auto [C, Own] : zip(*Compilers, Jobs)) {
    Expected<std::vector<CompileCommand>> Commands =
        Load.commandsFor(Own.Input, C.Tools);
    if (!Commands)
      return Commands.takeError();
    if (!Commands->empty())
      Commands->front().applyTo(Own);
  }

  Lab L(std::move(*Compilers), std::move(Jobs), Inputs.jobs());
  PerSide<Trial> Real;
  L.forBoth([&](Side S) {
    Real[S] = L.compile(S, /*WithGraphs=*/As == Format::HTML);
  });
  for (Side S : {OldSide, NewSide})
    if (!Real[S].Failure.empty())
      return makeError(Real[S].Failure + " (" + L.Compilers[S].Label + ")");
  if (unsigned Skipped = Real[NewSide].SkippedOptNone;
      Skipped && !L.Jobs[NewSide].Passes.empty())
    Log.note(optNoneNote(Skipped));
  Diff D(Real[OldSide].Result, Real[NewSide].Result,
         Wanted.value_or(Measure()));
  const Change *C = choose(D);
  return C ? explainChange(L, Real, D, Change(*C)) : publishNothing();
}

const CommandInfo ExplainInfo = {
    "explain", "Find the pass behind a difference between two compilers",
    "explain SOURCE --old=COMPILER --new=COMPILER [-- COMPILER FLAGS]\n"
    "explain IR --old=OPT --new=OPT [--passes=PIPELINE]",
    "explain f.c --old=clang-19 --new=clang-22 --function=hot -- -O2\n"
    "explain f.c --old=-O2 --new=-Os --rule=vector_loops\n"
    "explain f.ll --old=opt-22 --new='opt-22 -enable-newgvn' --save=bug",
    create<ExplainCommand>};

} // namespace irsummary
