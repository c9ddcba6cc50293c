//===- Causes.cpp - One finding for each cause, unless it is allowed ------===//

#include "Check/Causes.h"
#include "Report/SourceView.h"
#include "Support/FunctionFilter.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace irsummary {

namespace {

class AllowLines {
public:
  AllowLines(ArrayRef<ScopedRule> Rules, std::vector<const ScopedRule *> &Used)
      : Used(Used) {
    std::vector<std::string> Patterns;
    for (const ScopedRule &R : Rules)
      if (R.Kind == ScopedRule::Allow) {
        Lines.push_back(&R);
        Patterns.push_back(R.Pattern);
      }
    Filter = FunctionFilter(Patterns);
  }

  /// Whether some line allows \p Symbol to break \p Rule.
  bool accept(StringRef Symbol, StringRef Rule) {
    size_t Before = Used.size();
    for (unsigned Index : Filter.matchPatterns(Symbol))
      if (withoutBlanks(Lines[Index]->Allowed) == withoutBlanks(Rule))
        Used.push_back(Lines[Index]);
    return Used.size() != Before;
  }

private:
  static std::string withoutBlanks(StringRef Text) {
    std::string Result;
    copy_if(Text, std::back_inserter(Result),
            [](char C) { return !isSpace(C); });
    return Result;
  }

  std::vector<const ScopedRule *> Lines, &Used;
  FunctionFilter Filter;
};

} // namespace

static StringRef functionOf(const Finding &F) {
  return F.Function.After ? StringRef(F.Function.After->Name)
                          : StringRef(ScopedRule::TotalPattern);
}

static void mergeByCause(std::vector<Finding> &Findings) {
  std::vector<Finding> Merged;
  StringMap<size_t> Places;
  for (Finding &F : Findings) {
    size_t Place =
        F.CauseKey.empty()
            ? Merged.size()
            : Places.try_emplace(F.CauseKey, Merged.size()).first->second;
    if (Place == Merged.size() || (functionOf(Merged[Place]) == functionOf(F) &&
                                   Merged[Place].Rule != F.Rule))
      Merged.push_back(std::move(F));
    else if (functionOf(Merged[Place]) != functionOf(F))
      Merged[Place].AlsoIn.push_back(functionOf(F).str());
  }
  for (Finding &F : Merged) {
    std::vector<std::string> Names;
    StringSet<> Seen;
    erase_if(F.AlsoIn,
             [&](auto &Symbol) { return !Seen.insert(Symbol).second; });
    Names.reserve(F.AlsoIn.size());
    for (const std::string &Symbol : F.AlsoIn)
      Names.push_back(nameInSentence(Symbol));
    if (!Names.empty())
      F.Notes.push_back(
          {F.At, "the same cause shows in " + listSome(Names, 2)});
  }
  Findings = std::move(Merged);
}

unsigned settleFindings(std::vector<Finding> &Findings,
                        ArrayRef<ScopedRule> Rules,
                        std::vector<const ScopedRule *> &Used) {
  // The gravest finding of a cause stands for the rest.
  auto Gravity = [](const Finding &F) {
    return std::pair(F.IsError, F.Rule == LoopWorkRule);
  };
  llvm::stable_sort(Findings,
                    [&](auto &A, auto &B) { return Gravity(A) > Gravity(B); });
  // A line that names a cause accepts all of it, whichever rules it breaks. One
  // that names another function accepts only that function's part.
  AllowLines Lines(Rules, Used);
  StringSet<> Accepted;
  unsigned Allowed = 0;
  erase_if(Findings, [&](const Finding &F) {
    if (Accepted.count(F.CauseKey))
      return true;
    bool OfCause = !F.CauseKey.empty() && Lines.accept(F.Cause, F.Rule);
    if (OfCause)
      Accepted.insert(F.CauseKey);
    bool Accept = OfCause || Lines.accept(functionOf(F), F.Rule);
    Allowed += Accept;
    return Accept;
  });
  mergeByCause(Findings);
  return Allowed;
}

} // namespace irsummary
