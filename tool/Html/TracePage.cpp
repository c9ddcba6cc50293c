//===- TracePage.cpp - The page of trace ----------------------------------===//

#include "Html/Columns.h"
#include "Html/Panels.h"
#include "Html/Views.h"
#include "Report/Shorten.h"
#include "Report/TraceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace irsummary {

constexpr size_t RemarkWidth = 80;

/// The counts of \p L before its first step, and after its last.
static Counts firstOf(const Life &L) {
  return {L.Steps.front()->Before.value_or(Metrics()), {}};
}
static Counts lastOf(const Life &L) {
  return {L.Steps.back()->After.value_or(Metrics()), {}};
}

/// Each function as the pipeline left it, by its trace and symbol.
using ResultIndex =
    DenseMap<std::pair<const ModuleTrace *, StringRef>, const Summary *>;

/// A point for each run of a pass, however many functions it changed.
static Course moduleCourse(const ModuleTrace &Trace, ArrayRef<Life> Lives,
                           const Measure &By, bool IsWhole) {
  Course C{printable(Trace.displayName()), 0, {}};
  if (IsWhole && Trace.Totals) {
    C.Start = By.of(Trace.Totals->Start, {});
  } else {
    C.Title += ", " + plural(Lives.size(), "function");
    for (const Life &L : Lives)
      C.Start += By.of(firstOf(L));
  }
  for (ArrayRef<Step> Rest = Trace.Steps; !Rest.empty();) {
    const Step &First = Rest.front();
    ArrayRef<Step> Run = Rest.take_while([&](const Step &S) {
      return S.Run == First.Run && S.Pass == First.Pass;
    });
    Rest = Rest.drop_front(Run.size());
    C.Points.push_back(
        {printable(First.Pass), 0,
         "in " + (Run.size() == 1
                      ? shorten({displayName(First.Name)}, RemarkWidth).front()
                      : plural(Run.size(), "function"))});
    for (const Step &S : Run)
      C.Points.back().Change += S.delta(By);
  }
  return C;
}

static json::Array lifePanels(const Life &L, const Measure &By) {
  Course C{displayName(L.symbol()), By.of(firstOf(L)), {}};
  for (const Step *S : L.Steps)
    C.Points.push_back({printable(S->Pass), S->delta(By), describeStep(*S)});
  Table T = lifeTable(L, By);
  T.Title.Text = "steps";
  return json::Array{chartPanel(C, By), tablePanel(T)};
}

static Page::Row rowOf(const Life &L, const Measure &By,
                       const ChangeColumns &Columns,
                       const ResultIndex &Results) {
  Page::Row R{displayName(L.symbol()), "",
              Columns.values(firstOf(L), lastOf(L)), L.symbol(), L.In};
  R.Values.push_back(L.Steps.size());
  R.Panels = [L, By] { return lifePanels(L, By); };
  const Step &First = *L.Steps.front(), &Last = *L.Steps.back();
  if (!Last.After) {
    R.Remark = describeStep(Last);
    return R;
  }
  if (!First.Before)
    R.Remark = describeStep(First);
  if (const Summary *Result = Results.lookup({L.In, L.symbol()}))
    R.Versions = {{"after the pipeline", Result}};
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
      P.Panels.push_back(tablePanel(T));
}

Page tracePage(StringRef Title, ArrayRef<ModuleTrace> Traces,
               const Measure &RankedBy, size_t Rows, bool IsWhole) {
  // A step holds an opcode's change but not its count.
  Measure By = RankedBy.isOpcode() ? Measure() : RankedBy;
  std::vector<Life> Lives;
  std::vector<Course> Courses;
  for (const ModuleTrace &T : Traces) {
    std::vector<Life> Own = livesIn(T);
    if (!Own.empty())
      Courses.push_back(
          moduleCourse(T, Own, By.isSum() ? By : Measure(), IsWhole));
    append_range(Lives, Own);
  }
  llvm::stable_sort(Courses, [](const Course &A, const Course &B) {
    return A.Start > B.Start;
  });
  llvm::stable_sort(Lives, [&](const Life &A, const Life &B) {
    auto Rank = [&](const Life &L) {
      return std::pair(-std::abs(By.of(lastOf(L)) - By.of(firstOf(L))),
                       L.symbol());
    };
    return Rank(A) < Rank(B);
  });

  Page P;
  P.Title =
      (Title + ": " + plural(Lives.size(), "function") + " changed").str();
  if (!Courses.empty())
    P.Panels.push_back(chartPanel(Courses, By.isSum() ? By : Measure()));
  addPassPanels(P, TraceDigest(RankedBy, Traces), Rows);

  ResultIndex Index;
  unsigned Schema = SchemaVersion;
  for (const ModuleTrace &T : Traces) {
    Schema = std::min(Schema, T.Schema);
    for (const Summary &S : T.Result)
      Index.try_emplace({&T, S.Name}, &S);
  }
  ChangeColumns Columns(By, Schema);
  P.Functions.Columns = Columns.headings();
  P.Functions.Columns.push_back({"steps"});
  for (const Life &L : Lives)
    P.Functions.Rows.push_back(rowOf(L, By, Columns, Index));
  return P;
}

} // namespace irsummary
