//===- FunctionFilter.cpp - Picks functions by name or glob ---------------===//

#include "Support/FunctionFilter.h"
#include "Support/Symbols.h"

using namespace llvm;

namespace irsummary {

SmallVector<std::string, 5> FunctionFilter::namesOf(StringRef Symbol) {
  SmallVector<std::string, 5> Names = {
      Symbol.str(), stableName(Symbol), demangledName(Symbol),
      qualifiedName(Symbol), templateName(Symbol)};
  erase_if(Names, [](const std::string &Name) { return Name.empty(); });
  return Names;
}

FunctionFilter::FunctionFilter(ArrayRef<std::string> Texts) {
  for (const std::string &Text : Texts) {
    Pattern &P = Patterns.emplace_back();
    P.Text = std::make_shared<std::string>(Text);
    // LLVM's matcher reads past a pattern that ends in a backslash.
    if (Text.find_first_of("*?[") == std::string::npos || Text.back() == '\\')
      continue;
    // What is no valid glob, like "operator[]", can still be a name.
    if (Expected<GlobPattern> Glob = GlobPattern::create(*P.Text))
      P.Glob = std::move(*Glob);
    else
      consumeError(Glob.takeError());
  }
}

bool FunctionFilter::Pattern::matches(ArrayRef<std::string> Names) const {
  return any_of(Names, [&](const std::string &Name) {
    return Name == *Text || (Glob && Glob->match(Name));
  });
}

void FunctionFilter::preferName(StringRef Symbol) {
  if (none_of(Patterns, [](const Pattern &P) { return P.Glob.has_value(); }))
    return;
  auto Names = namesOf(Symbol);
  for (Pattern &P : Patterns)
    if (is_contained(Names, *P.Text))
      P.Glob.reset();
}

bool FunctionFilter::matches(StringRef Symbol) const {
  return empty() || matchesAnyOf(namesOf(Symbol));
}

bool FunctionFilter::matchesAnyOf(ArrayRef<std::string> Names) const {
  return any_of(Patterns, [&](const Pattern &P) { return P.matches(Names); });
}

bool FunctionFilter::select(StringRef Symbol) {
  if (empty())
    return true;
  auto Names = namesOf(Symbol);
  bool Selected = false;
  for (Pattern &P : Patterns)
    if (P.matches(Names))
      Selected = P.Matched = true;
  return Selected;
}

std::vector<std::string> FunctionFilter::unmatched() const {
  std::vector<std::string> Texts;
  for (const Pattern &P : Patterns)
    if (!P.Matched)
      Texts.push_back(*P.Text);
  return Texts;
}

} // namespace irsummary
