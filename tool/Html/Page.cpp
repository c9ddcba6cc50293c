//===- Page.cpp - A report as one self-contained HTML file ----------------===//

#include "Html/Page.h"
#include "Compare/Build.h"
#include "Html/Compat.h"
#include "Platform/Programs.h"
#include "Report/Shorten.h"
#include "Report/SummaryText.h"
#include "Support/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Base64.h"

using namespace llvm;

namespace irsummary {

/// page.html with the files that it links to; made by Embed.cmake.
extern const char PageTemplate[];

/// Enough to compress well, and few enough to unpack in no time.
constexpr size_t RowsPerPack = 64;

/// What a laptop's screen has room for beside the numbers, and without.
constexpr size_t NameWidth = 52, HeadingWidth = 120;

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

static json::Value describe(const Page::Sheet &S) {
  constexpr StringLiteral Totals[] = {"sum", "max", "none"};
  json::Array Columns, Rows, Modules;
  for (const Page::Column &C : S.Columns)
    Columns.push_back(json::Object{{"title", C.Title},
                                   {"total", StringRef(Totals[C.Total])},
                                   {"isChange", C.IsChange},
                                   {"onRequest", C.OnRequest}});
  std::vector<std::string> Names;
  Names.reserve(S.Rows.size());
  for (const Page::Row &R : S.Rows)
    Names.push_back(R.Name);
  Names = shorten(Names, NameWidth);
  StringMap<int64_t> ModuleNumbers;
  for (auto [R, Short] : zip(S.Rows, Names)) {
    std::string Module = R.From ? printable(R.From->displayName()) : "";
    auto [Number, IsNew] = ModuleNumbers.try_emplace(Module, Modules.size());
    if (IsNew)
      Modules.push_back(Module);
    std::string Symbol = printable(R.Symbol);
    Rows.push_back(json::Array{R.Name, Symbol == R.Name ? "" : Symbol,
                               Number->second, R.Remark, json::Array(R.Values),
                               Short == R.Name ? "" : Short});
  }
  return json::Object{{"noun", S.Noun},
                      {"columns", std::move(Columns)},
                      {"modules", std::move(Modules)},
                      {"rows", std::move(Rows)}};
}

static json::Value describe(const Page::Version &V) {
  TextBuffer Text;
  printSummary(Text, *V.Function, V.Function->Body.get());
  return json::Object{{"title", V.Title},
                      {"summary", Text.str().str()},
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
  return json::Object{{"heading", shorten({R.Name}, HeadingWidth).front()},
                      {"panels", R.Panels ? R.Panels() : json::Array()},
                      {"versions", std::move(Versions)},
                      {"pick", std::move(Pick)}};
}

static json::Array packDetails(const Page &P) {
  ArrayRef<Page::Row> Rows = P.Functions.Rows;
  bool NameModule = P.CommandTakesModule && any_of(Rows, [&](auto &R) {
                      return R.From != Rows.front().From;
                    });
  json::Array Packs;
  for (size_t First = 0; First < Rows.size(); First += RowsPerPack) {
    json::Array Details;
    for (const Page::Row &R : Rows.drop_front(First).take_front(RowsPerPack))
      Details.push_back(detailsOf(R, NameModule));
    Packs.push_back(pack(std::move(Details)));
  }
  return Packs;
}

void writePage(raw_ostream &OS, const Page &P) {
  std::string Data = textOf(
      json::Object{{"title", P.Title},
                   {"notes", P.Notes},
                   {"panels", json::Array(P.Panels)},
                   {"groups", describe(P.Groups)},
                   {"functions", describe(P.Functions)},
                   {"command", json::Array{P.CommandStart, P.CommandEnd}},
                   {"rowsPerPack", int64_t(RowsPerPack)},
                   {"details", packDetails(P)}});
  auto [Head, Tail] = StringRef(PageTemplate).split("\"REPORT\"");
  // Without a "<", no name can end the script element or start a comment.
  interleave(split(Data, '<'), OS << Head, "\\u003c");
  OS << Tail;
}

} // namespace irsummary
