//===- FunctionFilter.cpp - Picks functions by name or glob ---------------===//

#include "Support/FunctionFilter.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include <string_view>

using namespace llvm;

namespace irsummary {

/// A word that every symbol that \p Pattern matches holds as it is, so that
/// others need no demangling; or empty. It is the last whole name of a leading
/// "a::b::c" that mangling does not abbreviate.
static StringRef requiredWordOf(StringRef Pattern) {
  constexpr StringLiteral MadeUp[] = {
      "std",          "operator",      "decltype",      "allocator",
      "string",       "istream",       "ostream",       "iostream",
      "basic_string", "basic_istream", "basic_ostream", "basic_iostream"};
  StringRef Required;
  do {
    StringRef Word =
        Pattern.take_while([](char C) { return isAlnum(C) || C == '_'; });
    Pattern = Pattern.drop_front(Word.size());
    bool IsWhole = Pattern.empty() || startsWith(Pattern, "::") ||
                   Pattern.find_first_of("(<") == 0;
    if (IsWhole && !Word.empty() && !is_contained(MadeUp, Word))
      Required = Word;
  } while (Pattern.consume_front("::"));
  return Required;
}

FunctionFilter::FunctionFilter(ArrayRef<std::string> Texts,
                               ArrayRef<StringRef> Candidates) {
  for (const std::string &Text : Texts) {
    unsigned Position = Patterns.size();
    Patterns.push_back({std::make_shared<std::string>(Text)});
    ByText[Text].push_back(Position);
    // LLVM's matcher reads past a pattern that ends in a backslash.
    if (Text.find_first_of("*?[") == std::string::npos || Text.back() == '\\')
      continue;
    // An invalid glob, such as "operator[]", can still be a name.
    if (auto Glob =
            expectedToOptional(GlobPattern::create(*Patterns.back().Text))) {
      Patterns.back().Glob = std::move(*Glob);
      Globs.push_back(Position);
    }
  }
  // Looking for more words than this would cost as much as demangling.
  constexpr size_t MostWords = 32;
  if (Texts.size() <= MostWords && none_of(Texts, [](StringRef Text) {
        return requiredWordOf(Text).empty();
      }))
    for (StringRef Text : Texts)
      RequiredWords.push_back(requiredWordOf(Text).str());

  if (!Globs.empty())
    for (StringRef Symbol : Candidates)
      for (Match M : cachedMatches(Symbol))
        Patterns[M.Position].NamesCandidate |= M.IsExact;
}

bool FunctionFilter::mayMatch(StringRef Symbol) const {
  // StringRef::contains() would build a table for each symbol.
  std::string_view Text(Symbol.data(), Symbol.size());
  return RequiredWords.empty() || any_of(RequiredWords, [&](auto &Required) {
           return Text.find(Required) != Text.npos;
         });
}

FunctionFilter::Matches FunctionFilter::findMatches(StringRef Symbol) const {
  std::string Stable = stableName(Symbol);
  SmallVector<std::string, 9> Names = {
      demangledName(Symbol), qualifiedName(Symbol), templateName(Symbol)};
  for (size_t I = 0, E = Names.size(); I != E; ++I)
    Names.push_back(withoutABITags(Names[I]));
  Names.append({Symbol.str(), Stable, withoutNumber(Stable).str()});
  erase_if(Names, [](const std::string &Name) { return Name.empty(); });
  llvm::sort(Names);
  Names.erase(std::unique(Names.begin(), Names.end()), Names.end());

  Matches Found;
  for (const std::string &Name : Names)
    for (unsigned Position : ByText.lookup(Name))
      Found.push_back({Position, /*IsExact=*/true});
  for (unsigned Position : Globs) {
    const Pattern &P = Patterns[Position];
    if (!is_contained(Names, *P.Text) &&
        any_of(Names, [&](StringRef Name) { return P.Glob->match(Name); }))
      Found.push_back({Position, /*IsExact=*/false});
  }
  return Found;
}

const FunctionFilter::Matches &FunctionFilter::cachedMatches(StringRef Symbol) {
  static const Matches None;
  if (!mayMatch(Symbol))
    return None;
  auto [It, IsNew] = Cache.try_emplace(Symbol);
  if (IsNew)
    It->second = findMatches(Symbol);
  return It->second;
}

bool FunctionFilter::matches(StringRef Symbol) const {
  return empty() ||
         (mayMatch(Symbol) &&
          any_of(findMatches(Symbol), [&](Match M) { return counts(M); }));
}

SmallVector<unsigned> FunctionFilter::matchPatterns(StringRef Symbol) {
  SmallVector<unsigned> Positions;
  if (empty())
    return Positions;
  for (Match M : cachedMatches(Symbol))
    if (counts(M)) {
      Patterns[M.Position].Matched = true;
      Positions.push_back(M.Position);
    }
  return Positions;
}

std::vector<std::string> FunctionFilter::unmatched() const {
  std::vector<std::string> Texts;
  for (const Pattern &P : Patterns)
    if (!P.Matched)
      Texts.push_back(*P.Text);
  return Texts;
}

} // namespace irsummary
