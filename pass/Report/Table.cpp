//===- Table.cpp - Tables for a terminal ----------------------------------===//

#include "Report/Table.h"
#include "Report/Shorten.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include <sys/ioctl.h>
#include <unistd.h>

using namespace llvm;

namespace irsummary {

std::vector<std::string> Table::shortNames(size_t Width) const {
  std::vector<std::string> Names;
  Names.reserve(Rows.size());
  for (const Row &R : Rows)
    Names.push_back(R.Cells.back());
  return shorten(Names, Width);
}

Style Style::ofDescriptor(int FD) {
  Style Look;
  if (!isatty(FD))
    return Look;
  // LLVM's own query reads only $COLUMNS, which shells do not export.
  winsize Size{};
  Look.Width =
      ioctl(FD, TIOCGWINSZ, &Size) == 0 && Size.ws_col ? Size.ws_col : 80;
  Look.Colour = StringRef(std::getenv("NO_COLOR")).empty() &&
                StringRef(std::getenv("TERM")) != "dumb";
  return Look;
}

namespace {

constexpr StringLiteral Arrow = " -> ", Gap = "  ";
constexpr size_t LeastNameWidth = 16, GoodNameWidth = 40;
/// Where there is no terminal to fit. A title is the subject, and stays whole.
constexpr size_t LongestName = 120;

/// The widths of one column. The last column takes whatever room is left.
struct Slot {
  size_t Index;
  size_t Left = 0, Right = 0; ///< Before and after the arrow.
  size_t Width = 0;
};

class TextRenderer {
public:
  TextRenderer(raw_ostream &OS, const Table &T, const Style &Look)
      : OS(OS), T(T), Look(Look) {}
  void run();

private:
  void measure();
  size_t roomForLast() const;
  std::vector<std::string> lastCells() const;
  void printCell(const Slot &S, StringRef Cell);
  void printRows();
  void printExcerpt(const Table::Excerpt &E);
  void printLine(const Table::Line &L, StringRef Indent, StringRef Colour);
  StringRef paint(StringRef Code) const { return Look.Colour ? Code : ""; }

  raw_ostream &OS;
  const Table &T;
  const Style &Look;
  std::vector<Slot> Slots;
};

} // namespace

constexpr StringLiteral Bold = "\033[1m", Red = "\033[31m", Green = "\033[32m",
                        Cyan = "\033[36m", Reset = "\033[0m";

static std::string bracketed(StringRef Remark) {
  return Remark.empty() ? "" : (Gap + "[" + Remark + "]").str();
}

size_t TextRenderer::roomForLast() const {
  size_t Used = 0;
  for (const Slot &S : Slots)
    Used += S.Width + Gap.size();
  return Look.Width - std::min<size_t>(Used, Look.Width);
}

void TextRenderer::measure() {
  for (size_t I = 0; I + 1 < T.Columns.size(); ++I) {
    Slot S{I};
    for (const Table::Row &R : T.Rows) {
      StringRef Cell = R.Cells[I], Left = Cell.take_front(Cell.find(Arrow));
      S.Left = std::max(S.Left, columnsOf(Left));
      S.Right = std::max(S.Right, Cell.size() - Left.size());
    }
    S.Width = std::max(S.Left + S.Right, T.Columns[I].Title.size());
    Slots.push_back(S);
  }
  if (!Look.Width)
    return;
  size_t Wanted = 0;
  for (const Table::Row &R : T.Rows)
    Wanted = std::max(Wanted, std::min(R.Cells.back().size(), GoodNameWidth) +
                                  bracketed(R.Remark).size());
  for (size_t I = Slots.size(); I-- > 0 && roomForLast() < Wanted;)
    if (T.Columns[I].IfRoom)
      Slots.erase(Slots.begin() + I);
}

std::vector<std::string> TextRenderer::lastCells() const {
  std::vector<std::string> Cells, Remarks;
  std::vector<size_t> Widths;
  size_t Room = Look.Width ? std::max(roomForLast(), LeastNameWidth) : SIZE_MAX;
  for (const Table::Row &R : T.Rows) {
    // A remark is cut only when the name is down to half of the room.
    size_t ForName = std::min(columnsOf(R.Cells.back()), Room / 2);
    Remarks.push_back(bracketed(cutEnd(R.Remark, Room - ForName - 4)));
    Cells.push_back(R.Cells.back());
    Widths.push_back(Room - columnsOf(Remarks.back()));
  }
  if (T.Columns.back().Holds == Table::Column::Name)
    Cells = Look.Width ? shorten(Cells, Widths) : shorten(Cells, LongestName);
  for (auto [Cell, Width, Remark] : zip(Cells, Widths, Remarks))
    Cell = cutEnd(Cell, Width).append(Remark);
  return Cells;
}

void TextRenderer::printCell(const Slot &S, StringRef Cell) {
  size_t Spare = S.Width - columnsOf(Cell), After = Spare;
  if (T.Columns[S.Index].Holds == Table::Column::Number)
    After = std::min(Spare, S.Right - Cell.substr(Cell.find(Arrow)).size());
  OS.indent(Spare - After) << Cell;
  OS.indent(After) << Gap;
}

void TextRenderer::printRows() {
  measure();
  OS << paint(Bold);
  for (const Slot &S : Slots)
    printCell({S.Index, 0, 0, S.Width}, T.Columns[S.Index].Title);
  OS << T.Columns.back().Title << paint(Reset) << '\n';

  std::vector<std::string> Last = lastCells();
  for (auto [R, Cell] : zip(T.Rows, Last)) {
    const StringRef Colours[] = {"", Green, Red, Bold};
    OS << paint(Colours[R.Reads]);
    for (const Slot &S : Slots)
      printCell(S, R.Cells[S.Index]);
    OS << Cell << paint(R.Reads == Table::Row::Plain ? "" : Reset) << '\n';
  }
}

void TextRenderer::printLine(const Table::Line &L, StringRef Indent,
                             StringRef Colour) {
  size_t Room = Look.Width ? std::max<size_t>(Look.Width, 2 * LeastNameWidth) -
                                 Indent.size()
                           : SIZE_MAX;
  size_t ForName = Room - std::min(columnsOf(L.Text), Room / 2);
  if (!Look.Width && &L != &T.Title)
    ForName = LongestName;
  std::string Text = L.Text + shorten({L.Name}, ForName).front();
  for (StringRef Rest = Text; !Rest.empty();) {
    size_t End =
        columnsOf(Rest) <= Room ? Rest.size() : Rest.rfind(' ', Room + 1);
    if (End == StringRef::npos || End == 0)
      End = Rest.find(' ', 1);
    OS << Indent << paint(Colour) << Rest.take_front(End)
       << paint(Colour.empty() ? "" : Reset) << '\n';
    Rest = Rest.substr(End).ltrim(' ');
  }
}

/// Lines of code are never wrapped or cut.
void TextRenderer::printExcerpt(const Table::Excerpt &E) {
  OS << paint(Cyan) << E.Heading << paint(Reset) << '\n';
  for (StringRef Line : split(StringRef(E.Lines).drop_back(), '\n')) {
    StringRef Colour = startsWith(Line, "+")   ? StringRef(Green)
                       : startsWith(Line, "-") ? StringRef(Red)
                                               : StringRef();
    OS << paint(Colour) << Line << paint(Colour.empty() ? "" : Reset) << '\n';
  }
}

void TextRenderer::run() {
  printLine(T.Title, "", Bold);
  if (!T.Rows.empty())
    printRows();
  for (const Table::Line &L : T.Footer)
    printLine(L, "  ", "");
  // Code follows a title directly, but is set off from all else.
  bool NeedsGap = !T.Rows.empty() || !T.Footer.empty();
  for (const Table::Excerpt &E : T.Code) {
    OS << (std::exchange(NeedsGap, true) ? "\n" : "");
    printExcerpt(E);
  }
}

void renderText(raw_ostream &OS, ArrayRef<Table> Tables, const Style &Look) {
  interleave(
      Tables, OS, [&](const Table &T) { TextRenderer(OS, T, Look).run(); },
      "\n");
}

} // namespace irsummary
