//===- ExplainView.cpp - An explanation, for people and as records --------===//

#include "Explain/ExplainView.h"
#include "Platform/Programs.h"
#include "Report/HunkView.h"
#include "Report/RecordLine.h"
#include "Report/SourceChanges.h"
#include "Report/SourceView.h"
#include "Support/Text.h"
#include "Views/Markdown.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

static std::string describeDifference(const ExplainView &V) {
  const std::string &Old = V.L.Compilers[OldSide].Label,
                    &New = V.L.Compilers[NewSide].Label;
  const Question &Q = V.E.Asked;
  auto [Was, Is] = V.E.Values;
  if (!Q.Callee.empty())
    return (Is ? New : Old) + " calls " + nameInSentence(Q.Callee) +
           ", which " + (Is ? Old : New) +
           (hasInlined(*(Is ? V.Real.Before : V.Real.After), Q.Callee)
                ? " inlined"
                : " does not");
  return Q.What.label().str() + " " + itostr(Was) + " -> " + itostr(Is) +
         ", from " + Old + " to " + New;
}

static std::string describeSubject(const Cause &C) {
  std::vector<std::string> Names(C.On.size());
  transform(C.On, Names.begin(), nameInSentence);
  return C.On.empty() ? "the whole module" : listSome(Names, 3);
}

/// Adds the hunks that fit, those that add or drop the most lines first.
/// Returns how many do not.
static size_t addLargestHunks(Table &T, const Cause &C, size_t MostLines) {
  size_t LeftOut = 0;
  bool ShowsAll = MostLines == SIZE_MAX;
  for (const Evidence &One : C.Shown) {
    auto Net = [](const Hunk *H) {
      StringRef Lines = H->Lines;
      return std::abs(int64_t(Lines.count("\n+")) -
                      int64_t(Lines.count("\n-")));
    };
    auto Ranked = to_vector<0>(make_pointer_range(One.Hunks));
    llvm::stable_sort(Ranked,
                      [&](auto *A, auto *B) { return Net(A) > Net(B); });
    std::vector<const Hunk *> Chosen;
    for (const Hunk *H : Ranked) {
      size_t Lines = StringRef(H->Lines).count('\n');
      // The first hunk is shown at any length. Those that only reword lines
      // would crowd the others.
      bool IsFirst = T.Code.empty() && Chosen.empty(),
           IsMinor = !ShowsAll && !Net(H) && Net(Ranked.front());
      if (IsFirst || (Lines <= MostLines && !IsMinor)) {
        Chosen.push_back(H);
        MostLines -= std::min(MostLines, Lines);
      }
    }
    LeftOut += One.Hunks.size() - Chosen.size();
    llvm::sort(Chosen);
    for (const Hunk *H : Chosen)
      addHunks(T, One.Symbol, *H);
  }
  return LeftOut;
}

static Table causeTable(const ExplainView &V, const Cause &C) {
  const std::string &Old = V.L.Compilers[OldSide].Label,
                    &New = V.L.Compilers[NewSide].Label;
  Table T;
  T.Title.Text =
      C.Kind == Cause::FrontEnd ? "cause: the front end"
      : C.Kind == Cause::Stretch
          ? "cause: a pass between " + printable(join(C.Suspects, " and "))
      : C.Kind == Cause::Unconfirmed
          ? "not explained: a move at " + printable(listSome(C.Suspects, 3))
          : "cause: " + printable(C.Pass) + ", on " + describeSubject(C);
  if (V.E.Causes.size() > 1)
    T.Title.Text += " (" + withSign(C.Change) + " of " +
                    withSign(V.E.Values[NewSide] - V.E.Values[OldSide]) + ")";
  if (C.Kind == Cause::Unconfirmed)
    T.Footer.push_back({"Given the same IR, both sides leave all functions "
                        "alike there. They differ in declarations or data, or "
                        "in what the pass manager remembers."});
  if (C.Pass.empty())
    return T;

  size_t LeftOut = addLargestHunks(T, C, V.MostLines);
  std::string Signs = Old + " (-) and " + New + " (+)";
  if (C.Kind == Cause::FrontEnd)
    T.Footer.push_back(
        {C.Shown.empty()
             ? "The two front ends emit the same functions; they differ in "
               "declarations or data."
             : "Before any pass, the IR of " + Signs + " differs:"});
  else if (C.At[OldSide].empty() || C.At[NewSide].empty())
    T.Footer.push_back({"Only " + (C.At[OldSide].empty() ? New : Old) +
                        " runs it here. Given the same IR, " + Signs +
                        " then differ:"});
  else
    T.Footer.push_back({"Given the same IR, " + Signs + " then differ:"});
  if (LeftOut)
    T.Footer.back().Text.insert(T.Footer.back().Text.size() - 1,
                                " (" + plural(LeftOut, "smaller hunk") +
                                    " left out; --ir shows all)");
  return T;
}

std::vector<Table> ExplainView::tables() const {
  std::vector<Table> Tables(1);
  Tables.front().Title.Text =
      nameInSentence(E.Asked.Symbol) + ": " + describeDifference(*this);
  addReasonLines(Tables.front(), Real);
  constexpr size_t InFull = 3;
  for (const Cause &C : E.Causes) {
    Table T = causeTable(*this, C);
    if (size_t(&C - E.Causes.data()) < InFull || MostLines == SIZE_MAX)
      Tables.push_back(std::move(T));
    else if (Tables.size() == InFull + 1)
      Tables.push_back(
          {{"smaller causes, which --ir shows in full:"}, {}, {}, {T.Title}});
    else
      Tables.back().Footer.push_back(T.Title);
  }
  return Tables;
}

void ExplainView::writeRecords(raw_ostream &OS) const {
  for (const Cause &C : E.Causes) {
    RecordLine R(OS, "cause", *Real.latest().From);
    R.name("name", E.Asked.Symbol);
    if (C.Pass.empty()) {
      R.attribute("pass", nullptr);
      R.names(C.Kind == Cause::Stretch ? "between" : "at", C.Suspects);
    } else {
      R.name("pass", C.Pass);
    }
    if (C.On.empty())
      R.attribute("on", nullptr);
    else
      R.name("on", is_contained(C.On, E.Asked.Symbol) ? E.Asked.Symbol
                                                      : C.On.front());
    R.attribute("measure", E.Asked.key());
    R.nameIfAny("callee", E.Asked.Callee);
    R.attribute("change", C.Change);
    R.attribute("old", E.Values[OldSide]);
    R.attribute("new", E.Values[NewSide]);
    if (C.Kind == Cause::OnePass &&
        (C.At[OldSide].empty() || C.At[NewSide].empty()))
      R.attribute("only_in", C.At[OldSide].empty() ? "new" : "old");
    if (!C.Shown.empty()) {
      R.name("hunks_of", C.Shown.front().Symbol);
      R.hunks(C.Shown.front().Hunks);
    }
  }
}

Table savedTable(const Reproducer &R, StringRef Folder) {
  std::string Lines = " cd " + quoteForShell(Folder) + "\n";
  for (const std::string &Command :
       {R.Commands[OldSide], R.Commands[NewSide], R.ReduceCommand})
    Lines += Command.empty() ? "" : " " + Command + "\n";
  Table T;
  T.Code.push_back({"to reproduce (" + printable(R.Pass) + "):", Lines});
  return T;
}

void printInMarkdown(raw_ostream &OS, const Reproducer &R) {
  OS << "\n**To reproduce (" << markdownText(printable(R.Pass)) << ")**\n\n";
  renderCodeBlock(OS, "sh",
                  R.Commands[OldSide] + "\n" + R.Commands[NewSide] + "\n");
  // An issue holds 65,536 characters.
  constexpr size_t Longest = 20000;
  for (const auto &[Name, Text] : R.Files) {
    if (!endsWith(Name, ".ll"))
      continue;
    if (Text.size() > Longest) {
      OS << "\n`" << Name << "` has "
         << plural(StringRef(Text).count('\n'), "line")
         << ", and is to be attached; `--save` writes it.\n";
      continue;
    }
    OS << "\n<details><summary>" << Name << "</summary>\n\n";
    renderCodeBlock(OS, "llvm", Text);
    OS << "\n</details>\n";
  }
}

} // namespace irsummary
