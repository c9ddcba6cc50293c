//===- TopView.cpp - Functions and groups, a row each ---------------------===//

#include "Report/TopView.h"
#include "Compare/Groups.h"
#include "Report/Cells.h"
#include "Report/RecordWriter.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

namespace {

/// The words for one way of grouping.
struct Vocabulary {
  StringRef Name;
  StringRef Members; ///< The column that counts a group's functions.
};
constexpr Vocabulary Words[] = {{"function", ""},
                                {"template", "copies"},
                                {"file", "functions"},
                                {"opcode", "functions"}};

/// Builds the table for people: the first rows, the rest as one, the total.
class Ranking {
public:
  Ranking(const Options &Opts, const Build &B);
  void add(const Group &G, std::string Remark = "",
           Table::Row::Tone Reads = Table::Row::Plain);
  Table finish(StringRef Title, size_t Others, Group Rest);

private:
  const Options &Opts;
  const Build &B;
  const Vocabulary &Word;
  std::vector<Measure> Companions;
  Group All{"TOTAL", 0, {}};
  Table T;
};

} // namespace

Ranking::Ranking(const Options &Opts, const Build &B)
    : Opts(Opts), B(B), Word(Words[static_cast<int>(Opts.By)]) {
  All.Functions = B.Functions.size();
  for (FunctionRef F : B.Functions)
    All.Total += *F;
  if (Opts.By != Grouping::Opcode)
    Companions = companionsOf(
        Opts.Sort, {"instructions", "blocks", "loops", "phis", "calls"});

  T.Columns.push_back({Opts.Sort.label().str()});
  T.Columns.push_back({"share"});
  if (!Word.Members.empty())
    T.Columns.push_back({Word.Members.str()});
  for (const Measure &M : Companions)
    T.Columns.push_back({M.label().str(), Table::Column::Number, true});
  T.Columns.push_back({Word.Name.str(), Table::Column::Name});
}

void Ranking::add(const Group &G, std::string Remark, Table::Row::Tone Reads) {
  int64_t Value = Opts.Sort.of(G.Total), Whole = Opts.Sort.of(All.Total);
  Table::Row R{{itostr(Value), ""}, std::move(Remark), Reads};
  if (Whole && Opts.Sort.isSum())
    R.Cells.back() = percent(double(Value) / double(Whole));
  if (!Word.Members.empty())
    R.Cells.push_back(G.Functions ? utostr(G.Functions) : "");
  for (const Measure &M : Companions)
    R.Cells.push_back(itostr(M.of(G.Total)));
  R.Cells.push_back(G.Name);
  T.Rows.push_back(std::move(R));
}

Table Ranking::finish(StringRef Title, size_t Others, Group Rest) {
  T.Title.Text = Title.str();
  Rest.Name = plural(Others, "other");
  // A function has many opcodes, so their function counts do not add up.
  if (Opts.By == Grouping::Opcode)
    Rest.Functions = 0;
  if (Others)
    add(Rest);
  add(All, Word.Members.empty() ? plural(All.Functions, "function") : "",
      Table::Row::Total);
  if (!B.Copies.empty())
    T.Footer.push_back({"An inline function that several files hold counts "
                        "once; copies left out: " +
                        utostr(B.Copies.size())});
  return std::move(T);
}

/// For CSV: every metric, and the opcode that ranks the rows if one does.
static void addCountColumns(Table &T, const Measure &RankedBy) {
  addMetricColumns(T);
  if (RankedBy.isOpcode())
    T.Columns.push_back({RankedBy.key().str()});
}

static void addCounts(Table::Row &R, const Counts &C, const Measure &RankedBy) {
  addMetrics(R, &C);
  if (RankedBy.isOpcode())
    R.Cells.push_back(itostr(RankedBy.of(C)));
}

static void writeFunctions(raw_ostream &OS, StringRef Title, const Build &B,
                           const Options &Opts, const Style &Look) {
  std::vector<FunctionRef> Ranked = rankFunctions(B, Opts.Sort);
  auto Shown = ArrayRef<FunctionRef>(Ranked).take_front(Opts.rowLimit());
  if (Opts.As == Format::JSON) {
    for (FunctionRef F : Shown)
      writeRecord(OS, *F.From, *F, {/*Brief=*/true});
    return;
  }
  if (Opts.As == Format::CSV) {
    Table T;
    addIdentityColumns(T);
    addCountColumns(T, Opts.Sort);
    for (FunctionRef F : Shown) {
      addIdentity(T.Rows.emplace_back(), *F.From, F->Name);
      addCounts(T.Rows.back(), *F, Opts.Sort);
    }
    return renderCSV(OS, T);
  }

  Ranking R(Opts, B);
  std::vector<FunctionLabel> Labels = labelFunctions(Shown);
  for (auto [F, Label] : zip(Shown, Labels))
    R.add({Label.Name, 1, *F}, Label.Remark);
  Group Rest;
  for (FunctionRef F : drop_begin(Ranked, Shown.size()))
    Rest.Total += *F;
  render(OS, R.finish(Title, Ranked.size() - Shown.size(), Rest), Opts.As,
         Look);
}

static void writeGroups(raw_ostream &OS, StringRef Title, const Build &B,
                        const Options &Opts, const Style &Look) {
  std::vector<Group> Ranked = groupFunctions(B, Opts.By, Opts.Sort);
  auto Shown = ArrayRef<Group>(Ranked).take_front(Opts.rowLimit());
  const Vocabulary &Word = Words[static_cast<int>(Opts.By)];
  if (Opts.As == Format::JSON) {
    for (const Group &G : Shown)
      writeRecord(OS, G, Word.Name);
    return;
  }
  if (Opts.As == Format::CSV) {
    Table T;
    T.Columns = {{Word.Name.str(), Table::Column::Text}, {Word.Members.str()}};
    addCountColumns(T, Opts.Sort);
    for (const Group &G : Shown) {
      T.Rows.push_back({{G.Name, utostr(G.Functions)}});
      addCounts(T.Rows.back(), G.Total, Opts.Sort);
    }
    // Of an opcode, only the number of instructions means anything.
    if (Opts.By == Grouping::Opcode)
      T.Columns.resize(3);
    return renderCSV(OS, T);
  }

  Ranking R(Opts, B);
  for (const Group &G : Shown)
    R.add(G);
  Group Rest;
  for (const Group &G : drop_begin(Ranked, Shown.size())) {
    Rest.Functions += G.Functions;
    Rest.Total += G.Total;
  }
  render(OS, R.finish(Title, Ranked.size() - Shown.size(), Rest), Opts.As,
         Look);
}

void writeTop(raw_ostream &OS, StringRef Title, ArrayRef<ModuleSummary> Modules,
              const Options &Opts, const Style &Look) {
  (Opts.By == Grouping::Function ? writeFunctions : writeGroups)(
      OS, Title, Build(Modules), Opts, Look);
}

void writeBrief(raw_ostream &OS, StringRef Title,
                ArrayRef<ModuleSummary> Modules, const Options &Opts,
                const Style &Look) {
  Options Uncut = Opts;
  Uncut.Limit = Opts.Limit.value_or(0);
  writeFunctions(OS, Title, Build(Modules), Uncut, Look);
}

} // namespace irsummary
