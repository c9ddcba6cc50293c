//===- Check.cpp - ir-summary check ---------------------------------------===//

#include "Check/CheckView.h"
#include "Commands/ViewCommand.h"
#include "Input/Containers.h"
#include "Input/Sides.h"

using namespace llvm;

namespace irsummary {

namespace {

class CheckCommand final : public ViewCommand {
  void addOptions(OptionTable &Table) override;
  Error run() override;
  Expected<std::vector<ScopedRule>> gatherRules();

  std::vector<std::string> RuleTexts, RuleFiles;
};

} // namespace

void CheckCommand::addOptions(OptionTable &Table) {
  Table.add("rule", "RULE", "such as 'calls <= old'; repeatable", RuleTexts);
  Table.add("rules", "FILE", "a function glob and a rule on each line",
            RuleFiles);
  addFormatOption(Table, Format::CSV);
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
    append_range(Rules, *More);
  }

  for (const std::string &Text : RuleTexts)
    if (Error E = parseScopedRule(Text, "--rule='" + Text + "'")
                      .moveInto(Inline.emplace_back()))
      return E;
  if (Inline.empty() && Rules.empty())
    Inline.push_back({"default rules", "", std::nullopt});
  if (!Inputs.Functions.empty() &&
      none_of(Inline, [](auto &R) { return R.Pattern.empty(); }))
    return makeError("--function has no rule to apply, because each rule names "
                     "its own functions");
  for (const ScopedRule &R : Inline) {
    if (!R.Pattern.empty())
      Rules.push_back(R);
    else if (Inputs.Functions.empty())
      Rules.push_back({R.Place, "*", R.What});
    else
      for (const std::string &Pattern : Inputs.Functions)
        Rules.push_back({R.Place, Pattern, R.What});
  }
  return Rules;
}

Error CheckCommand::run() {
  if (Paths.size() != 2)
    return makeError("check needs two inputs, OLD and NEW");
  Expected<std::vector<ScopedRule>> Rules = gatherRules();
  if (!Rules)
    return Rules.takeError();
  Expected<Sides> Both = readSides(Load, SideOptions(), WantedDetail());
  if (!Both)
    return Both.takeError();

  Diff D(Both->Old, Both->New, Measure());
  Verdict V = check(D, *Rules);
  Log.notes(V.Notes);
  for (const std::string &Message : V.Errors)
    Log.error(Message);
  if (Log.hasErrors())
    V.Errors.emplace_back("not all could be checked");
  Status = !V.Failures.empty();

  Result R;
  R.Tables = [&] { return verdictTables(V); };
  R.Data = [&] { return failureData(V); };
  R.Records = [&](raw_ostream &OS) {
    for (const Failure &F : V.Failures)
      writeRecord(OS, F);
  };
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
