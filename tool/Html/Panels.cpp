//===- Panels.cpp - The figures and tables of a page ----------------------===//

#include "Html/Panels.h"
#include "Html/Page.h"
#include "Report/Shorten.h"
#include "Support/Text.h"

using namespace llvm;

namespace irsummary {

/// A table gets half the width of the page, and a chart all of it.
constexpr size_t NameWidth = 36, CaptionWidth = 70;

constexpr size_t MostRows = 500, MostBytes = 100000;

std::string firstLines(StringRef Text) {
  if (Text.size() <= MostBytes)
    return Text.str();
  size_t End = Text.rfind('\n', MostBytes) + 1;
  return Text.take_front(End).str() + " \u2026 and " +
         plural(Text.substr(End).count('\n'), "more line") + "\n";
}

static json::Array describeCode(ArrayRef<Table::Excerpt> Code) {
  json::Array Excerpts;
  for (size_t Bytes = 0; !Code.empty() && Bytes < MostBytes;
       Code = Code.drop_front()) {
    const Table::Excerpt &E = Code.front();
    Bytes += E.Heading.size() + E.Lines.size();
    Excerpts.push_back(
        json::Array{E.Heading, firstLines(E.Lines), printable(E.Symbol)});
  }
  if (!Code.empty())
    Excerpts.push_back(json::Array{"and " + plural(Code.size(), "more hunk") +
                                       ", which --ir shows",
                                   "", ""});
  return Excerpts;
}

json::Value tablePanel(const Table &T) {
  constexpr StringLiteral Kinds[] = {"number", "text", "name"},
                          Tones[] = {"plain", "good", "bad", "total"};
  json::Array Columns, Rows, Footer;
  for (const Table::Column &C : T.Columns)
    if (!C.IfRoom)
      Columns.push_back(json::Object{{"title", C.Title},
                                     {"holds", StringRef(Kinds[C.Holds])}});
  std::vector<std::string> Names = T.shortNames(NameWidth);
  for (auto [R, Short] :
       zip(ArrayRef<Table::Row>(T.Rows).take_front(MostRows), Names)) {
    json::Array Cells, About;
    for (const Table::Subject &S : R.About)
      About.push_back(json::Array{printable(S.Symbol), printable(S.Module)});
    for (auto [C, Cell] : zip(T.Columns, R.Cells))
      if (!C.IfRoom)
        Cells.push_back(Cell);
    Rows.push_back(json::Object{{"cells", std::move(Cells)},
                                {"shortName", Short},
                                {"about", std::move(About)},
                                {"remark", R.Remark},
                                {"tone", StringRef(Tones[R.Reads])}});
  }
  if (T.Rows.size() > MostRows)
    Footer.push_back("and " + plural(T.Rows.size() - MostRows, "more row"));
  for (const Table::Line &L :
       ArrayRef<Table::Line>(T.Footer).take_front(MostRows))
    Footer.push_back(L.Text + shorten({L.Name}, CaptionWidth).front());
  return json::Object{{"kind", "table"},
                      {"title", T.Title.Text + T.Title.Name},
                      {"columns", std::move(Columns)},
                      {"rows", std::move(Rows)},
                      {"footer", std::move(Footer)},
                      {"code", describeCode(T.Code)}};
}

json::Value opcodePanel(OpcodeCounts Changes) {
  llvm::stable_sort(Changes, [](const OpcodeCount &A, const OpcodeCount &B) {
    return std::abs(B.Count) < std::abs(A.Count);
  });
  json::Array Bars;
  for (const OpcodeCount &Op : Changes)
    Bars.push_back(json::Array{Op.Name, Op.Count});
  return json::Object{
      {"kind", "bars"}, {"title", "opcode changes"}, {"bars", std::move(Bars)}};
}

json::Value chartPanel(ArrayRef<Course> Courses, const Measure &Of) {
  json::Array Choices;
  for (const Course &C : Courses) {
    json::Array Points;
    for (const Course::Point &P : C.Points)
      Points.push_back(
          json::Array{P.Pass, P.Change, P.Remark, describeCode(P.Code)});
    Choices.push_back(
        json::Object{{"title", shorten({C.Title}, CaptionWidth).front()},
                     {"start", C.Start},
                     {"points", pack(std::move(Points))}});
  }
  return json::Object{{"kind", "chart"},
                      {"title", (Of.label() + " over the pipeline").str()},
                      {"measure", Of.label()},
                      {"courses", std::move(Choices)}};
}

} // namespace irsummary
