//===- TracePage.cpp - The page of trace ----------------------------------===//

#include "Html/Columns.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Report/SourceView.h"
#include "Report/TraceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <set>

using namespace llvm;

namespace irsummary {

namespace {

/// A function's life, with its counts at either end.
struct Biography : Life {
  PackedSummary Result; ///< As the pipeline left it, if that is known.
  Counts First = {}, Last = {};
};

} // namespace

/// A step holds the changes of opcodes but not their counts. Those follow from
/// the result or, without one, are the least that they can have been.
static Biography biographyOf(Life L, PackedSummary Result, const Measure &By) {
  Biography B{std::move(L), Result};
  B.First = {B.Steps.front()->Before.value_or(Metrics()), {}};
  B.Last = {B.Steps.back()->After.value_or(Metrics()), {}};
  if (!By.isOpcode())
    return B;
  int Sum = 0, Lowest = 0;
  for (const Step *S : B.Steps)
    Lowest = std::min(Lowest, Sum += S->delta(By));
  int Start = Result ? Result.measure(By) - Sum : -Lowest;
  B.First.Opcodes = {{By.key(), Start}};
  B.Last.Opcodes = {{By.key(), Start + Sum}};
  return B;
}

/// A point for each run of a pass, however many functions it changed.
static Course moduleCourse(const ModuleTrace &Trace, ArrayRef<Biography> Lives,
                           const Measure &By, bool IsWhole) {
  Course C{printable(Trace.displayName()), 0, {}};
  // The value of each function, for a measure of which the largest counts.
  std::multiset<int64_t> Values = {0};
  auto Count = [&](int64_t Value) {
    C.Start += Value;
    Values.insert(Value);
  };
  StringSet<> Changed;
  for (const Biography &B : Lives) {
    Count(By.of(B.First));
    Changed.insert(B.symbol());
  }
  if (!IsWhole || !Trace.Totals)
    C.Title += ", " + plural(Lives.size(), "function");
  else if (By.isSum() && !By.isOpcode())
    C.Start = By.of(Trace.Totals->Start, {});
  else
    for (PackedSummary F : Trace.Result)
      if (!Changed.count(F.name()) &&
          F.linkage() != Linkage::AvailableExternally)
        Count(F.measure(By));
  if (!By.isSum())
    C.Start = *Values.rbegin();

  for (ArrayRef<Step> Rest = Trace.Steps; !Rest.empty();) {
    const Step &First = Rest.front();
    ArrayRef<Step> Run = Rest.take_while([&](const Step &S) {
      return S.Run == First.Run && S.Pass == First.Pass;
    });
    Rest = Rest.drop_front(Run.size());
    int64_t Change = 0, Largest = *Values.rbegin();
    for (const Step &S : Run) {
      Change += S.delta(By);
      if (By.isSum())
        continue;
      if (auto It = Values.find(By.of(S.Before.value_or(Metrics()), {}));
          It != Values.end())
        Values.erase(It);
      Values.insert(By.of(S.After.value_or(Metrics()), {}));
    }
    C.Points.push_back(
        {printable(First.Pass),
         By.isSum() ? Change : *Values.rbegin() - Largest,
         "in " + (Run.size() == 1 ? nameInSentence(First.Name)
                                  : plural(Run.size(), "function"))});
  }
  return C;
}

static json::Array lifePanels(const Biography &B, const Measure &By,
                              bool IsInDepth) {
  Course C{displayName(B.symbol()), By.of(B.First), {}};
  for (const Step *S : B.Steps) {
    C.Points.push_back({printable(S->Pass), S->delta(By), describeStep(*S)});
    for (const Hunk &H :
         IsInDepth ? ArrayRef<Hunk>(S->Hunks) : ArrayRef<Hunk>())
      C.Points.back().Code.push_back({H.Heading, H.Lines});
  }
  Table T = lifeTable(B, By);
  T.Title.Text = "steps";
  if (all_of(C.Points, [](const auto &Point) { return Point.Code.empty(); }))
    T.Footer.push_back({"No hunks: only the top functions have them, from "
                        "sources, IR or records made with --keep-ir."});
  return json::Array{chartPanel(C, By), tablePanel(T)};
}

static Page::Row rowOf(const Biography &L, const Measure &By,
                       const ChangeColumns &Columns) {
  Page::Row R{displayName(L.symbol()), "", Columns.values(L.First, L.Last),
              L.symbol(), L.In};
  R.Values.push_back(L.Steps.size());
  R.Panels = [L, By](bool IsInDepth) { return lifePanels(L, By, IsInDepth); };
  const Step &First = *L.Steps.front(), &Last = *L.Steps.back();
  if (!Last.After) {
    R.Remark = describeStep(Last);
    return R;
  }
  if (!First.Before)
    R.Remark = describeStep(First);
  if (L.Result)
    R.Versions = {{"after the pipeline", L.Result}};
  return R;
}

static void addPassPanels(Page &P, const TraceDigest &Digest, size_t Rows) {
  std::vector<Table> Tables = passTables("", Digest, Rows);
  Table &Passes = Tables.front();
  Passes.Title.Text = (Digest.measure().label() + " by pass").str();
  // Unlike a terminal, a page reads best with the pass's name first.
  auto LastToFront = [](auto &Items) {
    if (!Items.empty())
      std::rotate(Items.begin(), Items.end() - 1, Items.end());
  };
  LastToFront(Passes.Columns);
  for (Table::Row &R : Passes.Rows)
    LastToFront(R.Cells);
  for (const Table &T : Tables)
    if (!T.Rows.empty())
      P.addTable(T);
}

/// A page charts only the largest modules.
static void addChart(Page &P, std::vector<Course> Courses, const Measure &By) {
  llvm::stable_sort(Courses, [](const Course &A, const Course &B) {
    return A.Start > B.Start;
  });
  constexpr size_t MostPoints = 60000;
  size_t Kept = 0;
  for (size_t Points = 0; Kept != Courses.size() && Points < MostPoints; ++Kept)
    Points += Courses[Kept].Points.size();
  if (Kept != Courses.size())
    P.Notes.push_back("To stay small, the page charts the largest " +
                      utostr(Kept) + " of " + plural(Courses.size(), "module") +
                      ".");
  if (Kept)
    P.Panels.push_back(
        chartPanel(ArrayRef<Course>(Courses).take_front(Kept), By));
}

Page tracePage(StringRef Title, ArrayRef<ModuleTrace> Traces, const Measure &By,
               size_t Rows, bool IsWhole) {
  std::vector<Biography> Lives;
  std::vector<Course> Courses;
  unsigned Schema = SchemaVersion;
  for (const ModuleTrace &T : Traces) {
    Schema = std::min(Schema, T.Schema);
    DenseMap<StringRef, PackedSummary> Results;
    for (PackedSummary F : T.Result)
      Results.try_emplace(F.name(), F);
    size_t First = Lives.size();
    for (Life &L : livesIn(T)) {
      PackedSummary Result =
          L.Steps.back()->After ? Results.lookup(L.symbol()) : PackedSummary();
      Lives.push_back(biographyOf(std::move(L), Result, By));
    }
    if (First != Lives.size())
      Courses.push_back(moduleCourse(
          T, ArrayRef<Biography>(Lives).drop_front(First), By, IsWhole));
  }
  llvm::stable_sort(Lives, [&](const Biography &A, const Biography &B) {
    auto Rank = [&](const Biography &L) {
      return std::pair(-std::abs(By.of(L.Last) - By.of(L.First)), L.symbol());
    };
    return Rank(A) < Rank(B);
  });

  Page P;
  P.Title =
      (Title + ": " + plural(Lives.size(), "function") + " changed").str();
  addChart(P, std::move(Courses), By);
  addPassPanels(P, TraceDigest(By, Traces), Rows);
  ChangeColumns Columns(By, Schema);
  P.Functions.Columns = Columns.headings();
  P.Functions.Columns.push_back({"steps"});
  for (const Biography &L : Lives)
    P.Functions.Rows.push_back(rowOf(L, By, Columns));
  return P;
}

} // namespace irsummary
