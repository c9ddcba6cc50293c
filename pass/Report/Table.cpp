//===- Table.cpp - Tables as Markdown and CSV -----------------------------===//

#include "Report/Table.h"
#include "Report/Shorten.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

static std::string markdownText(StringRef Text) {
  std::string Result;
  for (size_t I = 0; I != Text.size(); ++I) {
    char C = Text[I];
    bool IsArrow = C == '>' && I && Text[I - 1] == '-';
    if (!IsArrow && StringRef("\\`*_[]<>|&~#$").contains(C))
      Result += '\\';
    Result += C;
    // In a pull request, "@name" would notify someone.
    if (C == '@')
      Result += "&#8203;";
  }
  return Result;
}

static std::string markdownCode(StringRef Name, bool InTable) {
  std::string Fence = "`", Code;
  while (Name.contains(Fence))
    Fence += '`';
  for (char C : Name) {
    if (C == '|' && InTable)
      Code += '\\';
    Code += C;
  }
  StringRef Pad = Fence.size() > 1 ? " " : "";
  return Name.empty() ? "" : (Fence + Pad + Code + Pad + Fence).str();
}

/// A comment holds 65,536 characters, and a C++ name can take thousands.
constexpr unsigned MarkdownNameWidth = 100;

static std::string markdownLine(const Table::Line &L) {
  return markdownText(L.Text) +
         markdownCode(shorten({L.Name}, MarkdownNameWidth).front(), false);
}

static void renderMarkdownRows(raw_ostream &OS, const Table &T) {
  for (const Table::Column &C : T.Columns)
    OS << "| " << markdownText(C.Title) << ' ';
  OS << "|\n";
  for (const Table::Column &C : T.Columns)
    OS << (C.Holds == Table::Column::Number ? "| ---: " : "| --- ");
  OS << "|\n";

  std::vector<std::string> Names;
  Names.reserve(T.Rows.size());
  for (const Table::Row &R : T.Rows)
    Names.push_back(R.Cells.back());
  Names = shorten(Names, MarkdownNameWidth);
  for (auto [R, Name] : zip(T.Rows, Names)) {
    for (auto [C, Cell] : zip(T.Columns, R.Cells)) {
      StringRef Bold =
          R.Reads == Table::Row::Total && !Cell.empty() ? "**" : "";
      bool IsCode = C.Holds == Table::Column::Name && Bold.empty();
      OS << "| " << Bold
         << (IsCode ? markdownCode(Name, true) : markdownText(Cell)) << Bold
         << ' ';
    }
    if (!R.Remark.empty())
      OS << markdownText("[" + R.Remark + "]") << ' ';
    OS << "|\n";
  }
}

void renderMarkdown(raw_ostream &OS, const Table &T) {
  ListSeparator Gap("\n");
  if (!T.Title.Text.empty())
    OS << Gap << "**" << markdownLine(T.Title) << "**\n";
  if (!T.Rows.empty())
    renderMarkdownRows(OS << Gap, T);
  if (!T.Footer.empty())
    OS << Gap;
  for (const Table::Line &L : T.Footer)
    OS << "- " << markdownLine(L) << '\n';
}

static void renderField(raw_ostream &OS, StringRef Field) {
  // A spreadsheet would run a field that starts like a formula.
  bool IsFormula = Field.find_first_of("=+-@") == 0;
  if (!IsFormula && !Field.contains(',') && !Field.contains('"')) {
    OS << Field;
    return;
  }
  OS << (IsFormula ? "\"'" : "\"");
  interleave(split(Field, '"'), OS, "\"\"");
  OS << '"';
}

void renderCSV(raw_ostream &OS, const Table &T) {
  interleave(
      T.Columns, OS, [&](const Table::Column &C) { OS << C.Title; }, ",");
  OS << '\n';
  for (const Table::Row &R : T.Rows) {
    for (auto [C, Cell] : zip(T.Columns, R.Cells)) {
      if (C.Holds == Table::Column::Number)
        OS << Cell;
      else
        renderField(OS, Cell);
      OS << (&C == &T.Columns.back() ? '\n' : ',');
    }
  }
}

void render(raw_ostream &OS, ArrayRef<Table> Tables, Format As,
            const Style &Look) {
  ListSeparator Gap("\n");
  for (const Table &T : Tables) {
    OS << Gap;
    if (As == Format::CSV)
      renderCSV(OS, T);
    else if (As == Format::Markdown)
      renderMarkdown(OS, T);
    else
      renderText(OS, T, Look);
  }
}

} // namespace irsummary
