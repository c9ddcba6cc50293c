//===- Rules.cpp - What a function may not become -------------------------===//

#include "Check/Rules.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

static bool isWordChar(char C) { return isAlnum(C) || C == '_'; }

/// Takes a whole number that leaves room to be scaled.
static bool consumeNumber(StringRef &Rest, int64_t &N) {
  uint32_t Value = 0;
  Rest = Rest.ltrim();
  if (Rest.consumeInteger(10, Value))
    return false;
  N = Value;
  return true;
}

/// Takes the "%" or ".5%" after a number, and gives the hundredths.
static std::optional<int64_t> consumePercent(StringRef &Rest) {
  StringRef Text = Rest, Digits;
  if (Text.consume_front(".")) {
    Digits = Text.take_while(isDigit);
    Text = Text.drop_front(Digits.size());
  }
  Text = Text.ltrim();
  int64_t Hundredths = 0;
  if (Digits.size() > 2 || !Text.consume_front("%") ||
      StringRef(Digits.str() + "00").take_front(2).getAsInteger(10, Hundredths))
    return std::nullopt;
  Rest = Text;
  return Hundredths;
}

Expected<Rule> Rule::parse(StringRef Text) {
  auto Expect = [&](StringRef What) {
    return makeError("bad rule '" + Text.trim() + "': expected " + What);
  };
  Rule R;
  StringRef Rest = Text.trim();
  R.Text = Rest.str();
  StringRef Name = Rest.take_while(isWordChar);
  if (Name.empty())
    return Expect("a metric first, as in 'calls <= old'");
  if (Error E = Measure::parse(Name).moveInto(R.What))
    return E;

  Rest = Rest.drop_front(Name.size()).ltrim();
  StringRef Op = Rest.take_front(Rest.find_first_not_of("<>=!"));
  if (!is_contained(ArrayRef<StringRef>{"<", "<=", "==", "!=", ">=", ">"}, Op))
    return Expect("<, <=, ==, !=, >= or > after the metric");
  R.IfLess = Op.contains('<') || Op == "!=";
  R.IfGreater = Op.contains('>') || Op == "!=";
  R.IfEqual = Op.contains('=') && Op != "!=";

  Rest = Rest.drop_front(Op.size()).ltrim();
  R.UsesOld = Rest.consume_front("old");
  R.Scale = R.UsesOld ? Whole : 0;
  if (!R.UsesOld && !consumeNumber(Rest, R.Offset))
    return Expect("a whole number or 'old' after '" + Op.str() + "'");
  while (!(Rest = Rest.ltrim()).empty()) {
    int64_t Sign = Rest.front() == '-' ? -1 : 1, N = 0;
    if (!R.UsesOld)
      return Expect("nothing after the number");
    if (!(Rest.consume_front("+") || Rest.consume_front("-")) ||
        !consumeNumber(Rest, N))
      return Expect("'+ 5', '- 5' or '+ 10%' after 'old'");
    if (std::optional<int64_t> Hundredths = consumePercent(Rest))
      R.Scale += Sign * (N * 100 + *Hundredths);
    else
      R.Offset += Sign * N;
    if (!isInt<30>(R.Scale) || !isInt<40>(R.Offset))
      return Expect("a smaller number");
  }
  return R;
}

bool Rule::holds(int64_t Old, int64_t New) const {
  int64_t Value = New * Whole, Bound = Old * Scale + Offset * Whole;
  return Value < Bound ? IfLess : Value > Bound ? IfGreater : IfEqual;
}

/// Where the rule starts in "PATTERN RULE". A C++ name can hold spaces and
/// angle brackets, so this goes back from the last comparison to its metric.
static size_t startOfRule(StringRef Line) {
  StringRef Front = Line.take_front(Line.find_last_of("<>=!"));
  // Without a comparison, split so that the error names the missing operator.
  if (Front.size() == Line.size()) {
    StringRef First = getToken(Line).first;
    return expectedToOptional(Measure::parse(First)) || First == Line
               ? 0
               : First.size();
  }
  return Front.rtrim("<>=!").rtrim().find_last_of(" \t") + 1;
}

/// The last word "allow" of \p Line, if another follows it; or empty.
static StringRef findAllow(StringRef Line) {
  SmallVector<StringRef> Words;
  SplitString(Line, Words);
  auto Last = find(reverse(Words), "allow");
  return Last == Words.rend() || Last == Words.rbegin() ? "" : *Last;
}

static Error checkAllowed(StringRef Name) {
  const StringRef Names[] = {LoopWorkRule, VectorRule,   StackRule,
                             CalleeRule,   DivisionRule, LoopDepthRule,
                             GrowthRule,   MissingRule};
  if (Name.find_first_of("<>=") != StringRef::npos)
    return Rule::parse(Name).takeError();
  if (is_contained(Names, Name))
    return Error::success();
  return makeError("cannot allow '" + Name + "': expected a comparison, or " +
                   join(std::begin(Names), std::end(Names), ", "));
}

static Expected<ScopedRule> parseLine(StringRef Line) {
  ScopedRule Result;
  size_t Start = Line.find_last_of(" \t") + 1;
  StringRef LastWord = Line.substr(Start), Allow = findAllow(Line);
  // "allow" can also be the name of a function, and is then the first word.
  if (!Allow.empty() &&
      (Allow.begin() != Line.begin() || Start == Allow.size() + 1) &&
      LastWord != "default" && LastWord != "lenient") {
    Start = Allow.begin() - Line.begin();
    Result.Kind = ScopedRule::Allow;
    Result.Allowed = Line.substr(Start + Allow.size()).trim().str();
    if (Error E = checkAllowed(Result.Allowed))
      return E;
  } else if (LastWord == "default" || LastWord == "lenient") {
    Result.Kind =
        LastWord == "default" ? ScopedRule::Default : ScopedRule::Lenient;
    if (Line.take_front(Start).rtrim() == ScopedRule::TotalPattern)
      return makeError("the default rules are for functions, not TOTAL");
  } else {
    Start = startOfRule(Line);
    Result.Kind = ScopedRule::Compare;
    if (Error E = Rule::parse(Line.substr(Start)).moveInto(Result.What))
      return E;
  }
  Result.Pattern = Line.take_front(Start).rtrim().str();
  return Result;
}

Expected<ScopedRule> parseScopedRule(StringRef Line, const Twine &Place) {
  Expected<ScopedRule> Result = parseLine(Line.trim());
  if (!Result)
    return makeError(Place + ": " + toString(Result.takeError()));
  Result->Place = Place.str();
  return Result;
}

Expected<std::vector<ScopedRule>> parseRuleFile(StringRef Text,
                                                StringRef Path) {
  std::vector<ScopedRule> Rules;
  unsigned Number = 0;
  for (StringRef Line : split(Text, '\n')) {
    ++Number;
    std::string Place = (Path + ":" + Twine(Number)).str();
    // A comment would swallow the rules that follow it.
    if (Line.trim().contains('\r'))
      return makeError(Place + ": lines must end in LF or CRLF, not in CR");
    // "#" also occurs within names, as in Rust's {closure#0}.
    Line = Line.split(" #").first.split("\t#").first.trim();
    if (Line.empty() || Line.front() == '#')
      continue;
    if (Error E = parseScopedRule(Line, Place).moveInto(Rules.emplace_back()))
      return E;
    if (Rules.back().Pattern.empty())
      return makeError(Place + ": expected a function name or glob before the "
                               "rule; * stands for every function");
  }
  return Rules;
}

} // namespace irsummary
