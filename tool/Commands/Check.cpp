//===- Check.cpp - ir-summary check ---------------------------------------===//

#include "Commands/Commands.h"
#include "Input/Sides.h"
#include "Report/CheckView.h"
#include "Report/Notes.h"

using namespace llvm;

namespace irsummary {

static Expected<std::vector<ScopedRule>> gatherRules(Invocation &Call) {
  const Options &Opts = Call.Opts;
  std::vector<ScopedRule> Rules, Given;
  for (const std::string &Path : Opts.RuleFiles) {
    Call.FilesRead.push_back(Path);
    Expected<std::string> Text = readText(Path);
    Expected<std::vector<ScopedRule>> More =
        Text ? parseRuleFile(*Text, Path) : Text.takeError();
    if (!More)
      return More;
    append_range(Rules, *More);
  }

  for (const std::string &Text : Opts.Rules)
    if (Error E = parseScopedRule(Text, "--rule='" + Text + "'")
                      .moveInto(Given.emplace_back()))
      return E;
  if (Given.empty() && Rules.empty())
    Given.push_back({"default rules", "", std::nullopt});
  if (!Opts.Functions.empty() &&
      none_of(Given, [](auto &R) { return R.Pattern.empty(); }))
    return makeError("--function has no rule to apply, because each rule names "
                     "its own functions");
  for (const ScopedRule &R : Given) {
    if (!R.Pattern.empty())
      Rules.push_back(R);
    else if (Opts.Functions.empty())
      Rules.push_back({R.Place, "*", R.What});
    else
      for (const std::string &Pattern : Opts.Functions)
        Rules.push_back({R.Place, Pattern, R.What});
  }
  return Rules;
}

static Error runCheck(Invocation &Call) {
  if (Call.Inputs.size() != 2)
    return makeError("check needs two inputs, OLD and NEW");
  Expected<std::vector<ScopedRule>> Rules = gatherRules(Call);
  if (!Rules)
    return Rules.takeError();
  Expected<Sides> Both = readSides(Call, Request());
  if (!Both)
    return Both.takeError();

  Diff D(Both->Old, Both->New, Measure());
  Verdict V = check(D, *Rules);
  for (const std::string &Note : V.Notes)
    note(Note);
  for (const std::string &Message : V.Errors)
    Call.reportBadInput(makeError(Message));
  if (Call.Status == 2)
    V.Errors.emplace_back("not all could be checked");
  else if (!V.Failures.empty())
    Call.Status = 1;
  return Call.writeResult([&](raw_ostream &OS, const Style &Look) {
    writeVerdict(OS, V, Call.Opts.As, Look);
  });
}

const Command CheckCommand = {
    "check",
    CheckPlace,
    "Fail if a function has become worse",
    "check OLD NEW [--rule=RULE]... [--rules=FILE] [-- COMPILER FLAGS]",
    "check baseline.jsonl records/\n"
    "check old/ new/ --function='hot*' --rule='alloca == 0'\n"
    "check old/ new/ --rule='TOTAL instructions <= old + 2%'",
    runCheck};

} // namespace irsummary
