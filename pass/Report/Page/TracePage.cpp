//===- TracePage.cpp - The page of trace ----------------------------------===//

#include "Report/Page/Columns.h"
#include "Report/Page/Panels.h"
#include "Report/Page/Views.h"
#include "Report/Shorten.h"
#include "Report/TraceView.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace irsummary {

constexpr size_t RemarkWidth = 80;

namespace {
/// The steps of one function, in order. Never empty.
struct Life {
  const Origin *From = nullptr;
  std::vector<const Step *> Steps;

  StringRef symbol() const { return Steps.front()->Name; }
  Counts first() const {
    return {Steps.front()->Before.value_or(Metrics()), {}};
  }
  Counts last() const { return {Steps.back()->After.value_or(Metrics()), {}}; }
};

using SummaryIndex =
    std::multimap<std::pair<StringRef, StringRef>, const Summary *>;
} // namespace

static std::vector<Life> livesIn(const ModuleTrace &Trace) {
  MapVector<StringRef, std::vector<const Step *>> Steps;
  for (const Step &S : Trace.Steps)
    Steps[S.Name].push_back(&S);
  std::vector<Life> Lives;
  for (auto &Entry : Steps)
    Lives.push_back({&Trace, std::move(Entry.second)});
  return Lives;
}

/// A point for each run of a pass, however many functions it changed.
static Course moduleCourse(const ModuleTrace &Trace, ArrayRef<Life> Lives,
                           const Measure &By, bool IsWhole) {
  Course C{printable(Trace.displayName()), 0, {}};
  if (IsWhole && Trace.Totals) {
    C.Start = By.of(Trace.Totals->Start, {});
  } else {
    C.Title += ", " + plural(Lives.size(), "function");
    for (const Life &L : Lives)
      C.Start += By.of(L.first());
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
  Course C{displayName(L.symbol()), By.of(L.first()), {}};
  Table T;
  T.Title.Text = "steps";
  T.Columns = {{"pass", Table::Column::Text},
               {By.label().str()},
               {"change"},
               {"how", Table::Column::Text}};
  int64_t Size = C.Start;
  for (const Step *S : L.Steps) {
    Course::Point P{printable(S->Pass), S->delta(By), describeStep(*S)};
    Size += P.Change;
    T.Rows.push_back(
        {{P.Pass, std::to_string(Size), withSign(P.Change), P.Remark}});
    C.Points.push_back(std::move(P));
  }
  return json::Array{chartPanel(C, By), tablePanel(T)};
}

static Page::Row rowOf(const Life &L, const Measure &By,
                       const ChangeColumns &Columns,
                       const SummaryIndex &Results) {
  Page::Row R{displayName(L.symbol()), "", Columns.values(L.first(), L.last()),
              L.symbol(), L.From};
  R.Values.push_back(L.Steps.size());
  R.Panels = [L, By] { return lifePanels(L, By); };
  const Step &First = *L.Steps.front(), &Last = *L.Steps.back();
  if (!Last.After) {
    R.Remark = describeStep(Last);
    return R;
  }
  if (!First.Before)
    R.Remark = describeStep(First);
  // Records can hold a function at several stages; the counts tell which.
  for (const auto &Entry :
       make_range(Results.equal_range({L.From->Module, L.symbol()})))
    if (*Last.After == *Entry.second)
      R.Versions = {{"after the pipeline", Entry.second}};
  return R;
}

static void addPassPanels(Page &P, ArrayRef<ModuleTrace> Traces, Options Opts) {
  // The page ranks passes for chosen functions too.
  Opts.Functions.clear();
  TraceDigest Digest(Opts);
  for (const ModuleTrace &T : Traces)
    Digest.add(T);
  std::vector<Table> Tables = traceTables("", Digest, Opts);
  Table &Passes = Tables.front();
  Passes.Title.Text = (Opts.Sort.label() + " by pass").str();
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
               ArrayRef<ModuleSummary> Results, const Options &Opts) {
  // A step holds an opcode's change but not its count.
  Measure By = Opts.Sort.isOpcode() ? Measure() : Opts.Sort;
  std::vector<Life> Lives;
  std::vector<Course> Courses;
  for (const ModuleTrace &T : Traces) {
    std::vector<Life> Own = livesIn(T);
    if (!Own.empty())
      Courses.push_back(moduleCourse(T, Own, By.isSum() ? By : Measure(),
                                     Opts.Functions.empty()));
    append_range(Lives, Own);
  }
  llvm::stable_sort(Courses, [](const Course &A, const Course &B) {
    return A.Start > B.Start;
  });
  llvm::stable_sort(Lives, [&](const Life &A, const Life &B) {
    auto Rank = [&](const Life &L) {
      return std::pair(-std::abs(By.of(L.last()) - By.of(L.first())),
                       L.symbol());
    };
    return Rank(A) < Rank(B);
  });

  Page P;
  P.Title =
      (Title + ": " + plural(Lives.size(), "function") + " changed").str();
  if (!Courses.empty())
    P.Panels.push_back(chartPanel(Courses, By.isSum() ? By : Measure()));
  addPassPanels(P, Traces, Opts);
  for (const ModuleTrace &T : Traces)
    if (!T.Totals)
      P.Notes.push_back("The trace of " + printable(T.displayName()) +
                        " stops short.");

  SummaryIndex Index;
  for (const ModuleSummary &M : Results)
    for (const Summary &S : M.Functions)
      Index.insert({{M.Module, S.Name}, &S});
  ChangeColumns Columns(By);
  P.Functions.Columns = Columns.headings();
  P.Functions.Columns.push_back({"steps"});
  for (const Life &L : Lives)
    P.Functions.Rows.push_back(rowOf(L, By, Columns, Index));
  return P;
}

} // namespace irsummary
