//===- SourceView.cpp - A function in terms of its source -----------------===//

#include "Report/SourceView.h"
#include "Report/Shorten.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace irsummary {

static std::string describePosition(const SourceMap &Map, Position P,
                                    bool WithColumn = false) {
  // The folders of a system header, or of Rust's library, would be most of the
  // line.
  StringRef File = Map.fileOf(P);
  if (P.File != Map.Start.File &&
      (sys::path::is_absolute(File) || startsWith(File, "library/")))
    File = sys::path::filename(File);
  return joinParts({printable(File), P.Line ? utostr(P.Line) : "",
                    P.Column && WithColumn ? utostr(P.Column) : ""},
                   ":");
}

std::string describeLocation(const SourceMap &Map, const Location &At,
                             bool WithColumn) {
  // Code that was merged from several lines has none.
  auto HasLine = [](Position P) { return P.Line != 0; };
  auto Inner = find_if(At, HasLine);
  if (Inner == At.end())
    return "";
  std::string Text = " at " + describePosition(Map, *Inner, WithColumn);
  if (Inner + 1 != At.end() && HasLine(At.back()))
    Text +=
        " (inlined at " + describePosition(Map, At.back(), WithColumn) + ")";
  return Text;
}

std::string nameInSentence(StringRef Symbol) {
  constexpr size_t Width = 60;
  std::string Name = qualifiedName(Symbol);
  return shorten({Name.empty() ? displayName(Symbol) : printable(Name)}, Width)
      .front();
}

std::string describeRationale(const Rationale &Why) {
  return joinParts({printable(Why.Reason),
                    !Why.Cost
                        ? ""
                        : (Why.CostIsPartial ? "cost at least " : "cost ") +
                              itostr(*Why.Cost),
                    Why.Threshold ? "threshold " + itostr(*Why.Threshold) : ""},
                   ", ");
}

std::string describeSite(const SourceMap &Map, const SourceMap::Loop &L,
                         bool WithColumn) {
  std::string Text = "loop" + describeLocation(Map, L.At, WithColumn) + ": ";
  switch (L.Kind) {
  case LoopKind::Vector:
    return Text + "vectorised, " + (L.Scalable ? "vscale x " : "") +
           plural(L.Lanes, "lane");
  case LoopKind::Outer:
    return Text + "not vectorised: it holds another loop";
  case LoopKind::Remainder:
    return Text + "the remainder of a vectorised or unrolled loop";
  case LoopKind::Scalar:
    break;
  }
  return Text + joinParts({"not vectorised", describeRationale(L.Why)}, ": ");
}

StringRef kindOfPanic(StringRef Callee) {
  constexpr std::pair<StringLiteral, StringLiteral> Kinds[] = {
      {"bounds_check", "bounds check"},
      {"index_len_fail", "bounds check"},
      {"index_order_fail", "bounds check"},
      {"slice_index_fail", "bounds check"},
      {"out_of_range", "bounds check"},
      {"out_of_bounds", "bounds check"},
      {"assert", "assertion"},
      {"throw", "throw"},
      {"panic", "panic"},
      {"unwrap_failed", "panic"},
      {"expect_failed", "panic"}};
  if (startsWith(Callee, "llvm."))
    return "trap";
  for (auto [Part, Kind] : Kinds)
    if (Callee.contains(Part))
      return Kind;
  return "call";
}

std::string describeSite(const SourceMap &Map, const SourceMap::Operation &C,
                         bool WithColumn) {
  std::string Where = describeLocation(Map, C.At, WithColumn);
  std::string Callee = nameInSentence(C.Callee);
  std::string More =
      joinParts({C.InLoop ? ", in a loop" : "",
                 C.Copies > 1 ? ", " + utostr(C.Copies) +
                                    (Where.empty() ? " times" : " copies")
                              : ""},
                "");
  if (StringRef Kind = C.isPanic() ? kindOfPanic(C.Callee) : "call";
      Kind != "call")
    return Kind.str() + Where + More + ": calls " + Callee;
  return (C.Callee.empty() ? "indirect call" + Where
                           : "call" + Where + " to " + Callee) +
         More + ": " +
         (C.isPanic()
              ? "does not return"
              : joinParts({"not inlined", describeRationale(C.Why)}, ": "));
}

/// Adds a line for each of \p Sites. Those that would read alike get columns.
template <typename Site>
static void addSites(Table &T, const SourceMap &Map,
                     const std::vector<Site> &Sites) {
  size_t First = T.Footer.size();
  StringMap<unsigned> Uses;
  for (const Site &S : Sites) {
    T.Footer.push_back({describeSite(Map, S)});
    ++Uses[T.Footer.back().Text];
  }
  for (auto [S, Line] : zip(Sites, drop_begin(T.Footer, First)))
    if (Uses[Line.Text] > 1)
      Line.Text = describeSite(Map, S, /*WithColumn=*/true);
}

static void addInlinees(Table &T, const SourceMap &Map, size_t Rows) {
  auto Entries = make_pointer_range(Map.Inlinees);
  std::vector<const SourceMap::Inlined *> Ranked(Entries.begin(),
                                                 Entries.end());
  llvm::stable_sort(
      Ranked, [](auto *A, auto *B) { return A->WithInlined > B->WithInlined; });
  // Of a chain of wrappers that have no code of their own, the first will do.
  Ranked.erase(std::unique(Ranked.begin(), Ranked.end(),
                           [](auto *A, auto *B) {
                             return !B->Instructions &&
                                    A->WithInlined == B->WithInlined;
                           }),
               Ranked.end());
  size_t Shown = std::min(Rows, Ranked.size());
  for (const auto *Entry : make_range(Ranked.begin(), Ranked.begin() + Shown)) {
    std::string Text = "inlined " + nameInSentence(Entry->Symbol) + " (" +
                       describePosition(Map, Entry->At) +
                       "): " + utostr(Entry->Copies) +
                       (Entry->Copies == 1 ? " copy, " : " copies, ") +
                       plural(Entry->Instructions, "instruction");
    if (Entry->WithInlined != Entry->Instructions)
      Text += ", " + utostr(Entry->WithInlined) + " with what it inlined";
    if (Entry->Why.Cost)
      Text += "; " + describeRationale(Entry->Why);
    T.Footer.push_back({std::move(Text)});
  }
  unsigned Rest = 0;
  for (const auto *Entry : drop_begin(Ranked, Shown))
    Rest += Entry->Instructions;
  if (Shown != Ranked.size())
    T.Footer.push_back({"inlined " + plural(Ranked.size() - Shown, "other") +
                        ": " + plural(Rest, "instruction")});
}

Table sourceTable(const Summary &S, size_t Rows) {
  static const SourceMap Nothing;
  const SourceMap &Map = S.Source ? *S.Source : Nothing;
  Table T;
  T.Title.Text =
      "function " + nameInSentence(S.Name) +
      describeLocation(Map, {Map.Start}) + ": " +
      plural(S.Instructions, "instruction") +
      (S.StackBytes ? ", " + plural(S.StackBytes, "byte") + " of stack" : "");
  if (!S.Source && (S.Loops || S.Calls))
    T.Footer.push_back({"its loops and calls were not recorded"});
  addSites(T, Map, Map.Loops);
  std::vector<SourceMap::Operation> Calls = Map.Calls;
  llvm::stable_sort(Calls, [](const auto &A, const auto &B) {
    return std::pair(!A.InLoop, A.isPanic()) <
           std::pair(!B.InLoop, B.isPanic());
  });
  addSites(T, Map, Calls);
  addInlinees(T, Map, Rows);
  return T;
}

} // namespace irsummary
