//===- Check.cpp - ir-summary check ---------------------------------------===//

#include "Check/CheckView.h"
#include "Check/PullRequest.h"
#include "Commands/ViewCommand.h"
#include "Input/Containers.h"
#include "Input/Sides.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

namespace {

class CheckCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override;
  Error run() override;
  Expected<std::vector<ScopedRule>> gatherRules();
  void reportOnSides(const Sides &Both);

  std::vector<std::string> RuleTexts, RuleFiles;
};

} // namespace

void CheckCommand::addOptions(OptionTable &Table) {
  Table.add("rule", "RULE", "such as 'calls <= old'; repeatable", RuleTexts);
  Table.add("rules", "FILE", "a function glob and a rule on each line",
            RuleFiles);
  addFormatOption(Table, {Format::Text, Format::JSON, Format::Markdown,
                          Format::CSV, Format::GitHub});
  addInputOptions(Table);
}

Expected<std::vector<ScopedRule>> CheckCommand::gatherRules() {
  std::vector<ScopedRule> Rules, Inline;
  for (const std::string &Path : RuleFiles) {
    Load.FilesRead.push_back(Path);
    Expected<std::string> Text = readText(Path);
    Expected<std::vector<ScopedRule>> More =
        Text ? parseRuleFile(*Text, Path) : Text.takeError();
    if (!More)
      return More;
    if (More->empty())
      Log.note(Path + " holds no rule");
    append_range(Rules, *More);
  }

  for (const std::string &Text : RuleTexts)
    if (Error E = parseScopedRule(Text, "--rule='" + Text + "'")
                      .moveInto(Inline.emplace_back()))
      return E;
  auto IsAllow = [](const ScopedRule &R) {
    return R.Kind == ScopedRule::Allow;
  };
  if (all_of(Inline, IsAllow) && all_of(Rules, IsAllow))
    Inline.push_back(
        {"default rules", "",
         Inputs.Functions.empty() ? ScopedRule::Lenient : ScopedRule::Default});
  if (!Inputs.Functions.empty() &&
      none_of(Inline, [](auto &R) { return R.Pattern.empty(); }))
    return makeError("--function has no rule to apply, because each rule names "
                     "its own functions");
  for (const ScopedRule &R : Inline) {
    std::vector<std::string> Patterns = Inputs.Functions;
    if (!R.Pattern.empty() || Patterns.empty())
      Patterns = {R.Pattern.empty() ? "*" : R.Pattern};
    for (const std::string &Pattern : Patterns)
      Rules.emplace_back(R).Pattern = Pattern;
  }
  return Rules;
}

/// Says what makes the two sides unfit to be compared.
void CheckCommand::reportOnSides(const Sides &Both) {
  if (!Both.Mismatches.empty())
    Log.note("the sides differ in " + join(Both.Mismatches, ", and in ") +
             "; that may explain any finding. To refresh the baseline, build "
             "its code as the new side was built, and run: ir-summary show "
             "RECORDS --brief --format=json -o BASELINE");
  auto Has = [](ArrayRef<ModuleSummary> Side, bool Link) {
    return any_of(Side, [&](const Origin &From) {
      return From.LTOStage != Stage::None &&
             (From.LTOStage == Stage::Link) == Link;
    });
  };
  if (Has(Both.Old, /*Link=*/true) && !Has(Both.New, /*Link=*/true) &&
      Has(Both.New, /*Link=*/false))
    Log.error("the new build lacks the LTO link that the old one has; record "
              "the link too, or give --stage=compile");
  for (const auto &[Path, Build] : Load.Unfinished)
    Log.error(Path + ": the build did not finish; record it again");
}

Error CheckCommand::run() {
  if (Paths.size() != 2)
    return makeError("check needs two inputs, OLD and NEW");
  Expected<std::vector<ScopedRule>> Rules = gatherRules();
  if (!Rules)
    return Rules.takeError();
  // At clang's own default, -O0, no loop is vectorised and no call inlined.
  Inputs.DefaultLevel = "-O2";
  Inputs.WithUnlinked = true;
  WantedDetail Wanted;
  Wanted.Level.Source = Wanted.Level.Sites = Wanted.Level.Work = true;
  Expected<Sides> Both = readSides(Load, SideOptions(), Wanted);
  if (!Both)
    return Both.takeError();
  reportOnSides(*Both);

  Diff D(Both->Old, Both->New, Measure());
  Verdict V = check(
      D, findMissingModules(D, Both->Old, Both->New, Both->NewRoot), *Rules);
  Log.notes(V.Notes);
  for (const std::string &Message : V.Errors)
    Log.error(Message);
  V.IsComplete = !Log.hasErrors();
  Status = V.count(/*Errors=*/true) != 0;
  if (As == Format::JSON || As == Format::CSV)
    Log.note(describeVerdict(V));

  Result R;
  R.Text = [&](raw_ostream &OS, const Style &Look) {
    printDiagnostics(OS, V, Look);
  };
  R.Markdown = [&](raw_ostream &OS) { printComment(OS, V, Log.lines()); };
  R.Annotations = [&](raw_ostream &OS) {
    printAnnotations(OS, V, Log.lines());
  };
  R.Data = [&] { return failureData(V); };
  R.Records = [&](raw_ostream &OS) {
    for (const Finding &F : V.Findings)
      writeRecord(OS, F);
  };
  // A verdict says itself that it is incomplete, and an earlier one that
  // passed must not stay in its place.
  R.StatesItsGaps = As != Format::JSON && As != Format::CSV;
  return publish(R);
}

const CommandInfo CheckInfo = {
    "check", "Fail if a function has become worse",
    "check OLD NEW [--rule=RULE]... [--rules=FILE] [-- COMPILER FLAGS]",
    "check baseline.jsonl records/\n"
    "check old/ new/ --function='hot*' --rule='alloca == 0'\n"
    "check old/ new/ --rule='TOTAL instructions <= old + 2%'",
    create<CheckCommand>};

} // namespace irsummary
