//===- Page.cpp - A report as one self-contained HTML file ----------------===//

#include "Html/Page.h"
#include "Compare/Build.h"
#include "Html/Compat.h"
#include "Html/Panels.h"
#include "Platform/Programs.h"
#include "Report/Cells.h"
#include "Report/Shorten.h"
#include "Report/SummaryText.h"
#include "Support/Text.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Base64.h"
#include <set>

using namespace llvm;

namespace irsummary {

/// page.html with the files that it links to; made by Embed.cmake.
extern const char PageTemplate[];

/// Enough to compress well, and few enough to unpack in no time.
constexpr size_t RowsPerPack = 64;

/// With the panels of the overview, these keep a page under 15 MB.
constexpr size_t FunctionBytes = 4 << 20, GroupBytes = 1 << 20,
                 DetailBytes = 6 << 20;

/// What a laptop's screen has room for beside the numbers, and without.
constexpr size_t NameWidth = 64, HeadingWidth = 120;

static std::string textOf(const json::Value &Value) {
  std::string Text;
  raw_string_ostream(Text) << Value;
  return Text;
}

json::Value pack(const json::Value &Content) {
  if (std::optional<std::string> Bytes = deflated(textOf(Content)))
    return json::Object{{"deflated", encodeBase64(*Bytes)}};
  return json::Object{{"plain", Content}};
}

void Page::addTable(const Table &T) {
  Panels.push_back(tablePanel(T));
  for (const Table::Row &R : T.Rows)
    append_range(CalledOut, R.About);
}

void Page::chooseInDepth(size_t Most) {
  std::set<std::pair<StringRef, StringRef>> Named;
  for (const Table::Subject &S : CalledOut)
    Named.emplace(S.Symbol, S.Module);
  size_t Chosen = 0;
  for (Row &R : Functions.Rows) {
    auto It = Named.lower_bound({R.Symbol, ""});
    R.IsInDepth = It != Named.end() && It->first == R.Symbol &&
                  (Named.count({R.Symbol, R.From->displayName()}) ||
                   Named.count({R.Symbol, R.From->Module}));
    Chosen += R.IsInDepth;
  }
  for (Row &R : Functions.Rows)
    if (Chosen < Most && !std::exchange(R.IsInDepth, true))
      ++Chosen;
}

using RowList = std::vector<const Page::Row *>;

/// The first rows of \p S that fit in \p Bytes, and all that are covered in
/// depth.
static RowList rowsThatFit(const Page::Sheet &S, size_t Bytes) {
  constexpr size_t MostRows = 20000, MostUnchanged = 2000;
  RowList Rows;
  size_t Used = 0, Unchanged = 0;
  for (const Page::Row &R : S.Rows) {
    Used += R.Name.size() + R.Symbol.size() + R.Remark.size() + NameWidth +
            3 * R.Values.size();
    Unchanged += R.Status == "unchanged";
    if (R.IsInDepth ||
        (Used <= Bytes && Rows.size() < MostRows && Unchanged <= MostUnchanged))
      Rows.push_back(&R);
  }
  return Rows;
}

static json::Value describe(const Page::Sheet &S, const RowList &Kept) {
  constexpr StringLiteral Totals[] = {"sum", "max", "none"};
  json::Array Columns, Rows, Modules;
  size_t Next = 0;
  for (const Page::Column &C : S.Columns) {
    int64_t Total = 0;
    for (const Page::Row &R :
         C.IsPercentage ? ArrayRef<Page::Row>() : ArrayRef<Page::Row>(S.Rows))
      Total = C.Total == Page::Column::Max ? std::max(Total, R.Values[Next])
                                           : Total + R.Values[Next];
    Columns.push_back(
        json::Object{{"title", C.Title},
                     {"total", StringRef(Totals[C.Total])},
                     {"ofAll", Total},
                     {"index", C.IsPercentage ? json::Value(nullptr)
                                              : json::Value(int64_t(Next++))},
                     {"isChange", C.IsChange},
                     {"onRequest", C.OnRequest}});
  }
  std::vector<std::string> Names;
  std::vector<StringRef> Symbols;
  for (const Page::Row *R : Kept) {
    Names.push_back(R->Name);
    Symbols.push_back(R->Symbol);
  }
  std::vector<std::string> Hints = tellSymbolsApart(Symbols, Names);
  Names = shorten(Names, NameWidth);
  StringMap<int64_t> ModuleNumbers;
  for (auto [R, Short, Hint] : zip(Kept, Names, Hints)) {
    std::string Module = R->From ? printable(R->From->displayName()) : "";
    auto [Number, IsNew] = ModuleNumbers.try_emplace(Module, Modules.size());
    if (IsNew)
      Modules.push_back(Module);
    std::string Symbol = printable(R->Symbol);
    Rows.push_back(
        json::Array{R->Name, Symbol == R->Name ? "" : Symbol, Number->second,
                    joinParts({R->Remark, Hint}, ", "), json::Array(R->Values),
                    Short == R->Name ? "" : Short, R->Status, R->Group});
  }
  return json::Object{{"noun", S.Noun},
                      {"columns", std::move(Columns)},
                      {"modules", std::move(Modules)},
                      {"rows", std::move(Rows)},
                      {"leftOut", int64_t(S.Rows.size() - Kept.size())}};
}

static json::Value describe(const Page::Version &V) {
  TextBuffer Text;
  printSummary(Text, *V.Function, V.Function->Body.get());
  return json::Object{{"title", V.Title},
                      {"summary", firstLines(Text.str())},
                      {"isBrief", !V.Function->Body},
                      {"svg", json::fixUTF8(V.SVG)},
                      {"trouble", V.Trouble}};
}

static json::Value detailsOf(const Page::Row &R, bool NameModule) {
  json::Array Versions;
  for (const Page::Version &V : R.Versions)
    Versions.push_back(describe(V));
  std::string Pick = "--function=" + quoteForShell(R.Symbol);
  if (NameModule)
    Pick += " --module=" + quoteForShell(fullName(*R.From));
  return json::Object{
      {"heading", shorten({R.Name}, HeadingWidth).front()},
      {"panels", R.Panels ? R.Panels(R.IsInDepth) : json::Array()},
      {"laterPanels",
       R.LaterPanels ? R.LaterPanels(R.IsInDepth) : json::Array()},
      {"versions", std::move(Versions)},
      {"pick", std::move(Pick)}};
}

/// The details of \p Rows, and for each row its pack and its place in that.
/// Those that are covered in depth come first. Returns how many do not fit.
static size_t packDetails(const Page &P, const RowList &Rows,
                          json::Array &Packs, std::vector<int64_t> &Places) {
  bool NameModule = P.CommandTakesModule && any_of(Rows, [&](auto *R) {
                      return R->From != Rows.front()->From;
                    });
  auto Order = to_vector<0>(seq<size_t>(0, Rows.size()));
  llvm::stable_sort(Order, [&](size_t A, size_t B) {
    return Rows[A]->IsInDepth > Rows[B]->IsInDepth;
  });
  Places.assign(Rows.size(), -1);
  size_t Used = 0;
  for (ArrayRef<size_t> Rest = Order; !Rest.empty();) {
    // One with graphs is large, and has a pack to itself.
    ArrayRef<size_t> Some =
        Rest.take_front(Rows[Rest.front()]->IsInDepth ? 1 : RowsPerPack);
    json::Array Details;
    for (size_t Index : Some)
      Details.push_back(detailsOf(*Rows[Index], NameModule));
    json::Value Pack = pack(std::move(Details));
    Used += textOf(Pack).size();
    if (Used > DetailBytes)
      return Rest.size();
    for (size_t I = 0; I != Some.size(); ++I)
      Places[Some[I]] = Packs.size() * RowsPerPack + I;
    Packs.push_back(std::move(Pack));
    Rest = Rest.drop_front(Some.size());
  }
  return 0;
}

void writePage(raw_ostream &OS, const Page &P) {
  RowList Functions = rowsThatFit(P.Functions, FunctionBytes),
          Groups = rowsThatFit(P.Groups, GroupBytes);
  json::Array Packs;
  std::vector<int64_t> Places;
  std::vector<std::string> Notes = P.Notes;
  for (auto [Whole, Kept] : {std::pair(&P.Functions, Functions.size()),
                             std::pair(&P.Groups, Groups.size())})
    if (Kept != Whole->Rows.size())
      Notes.push_back("To stay small, the page leaves out " +
                      utostr(Whole->Rows.size() - Kept) + " of " +
                      plural(Whole->Rows.size(), Whole->Noun) +
                      ". The totals have them, and --function picks any.");
  if (size_t Bare = packDetails(P, Functions, Packs, Places))
    Notes.push_back("To stay small, the page has only the row of the last " +
                    plural(Bare, "function") + ".");
  std::string Data = textOf(
      json::Object{{"title", P.Title},
                   {"notes", Notes},
                   {"panels", json::Array(P.Panels)},
                   {"groups", describe(P.Groups, Groups)},
                   {"functions", describe(P.Functions, Functions)},
                   {"command", json::Array{P.CommandStart, P.CommandEnd}},
                   {"rowsPerPack", int64_t(RowsPerPack)},
                   {"places", json::Array(Places)},
                   {"details", std::move(Packs)}});
  auto [Head, Tail] = StringRef(PageTemplate).split("\"REPORT\"");
  // Without a "<", no name can end the script element or start a comment.
  interleave(split(Data, '<'), OS << Head, "\\u003c");
  OS << Tail;
}

} // namespace irsummary
