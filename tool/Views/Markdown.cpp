//===- Markdown.cpp - Tables for a pull request ---------------------------===//

#include "Views/Markdown.h"
#include "Report/Shorten.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace irsummary {

std::string markdownText(StringRef Text) {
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

std::string markdownCode(StringRef Name, bool InTable) {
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
         markdownCode(shorten({L.Name}, MarkdownNameWidth).front());
}

static void renderMarkdownRows(raw_ostream &OS, const Table &T) {
  for (const Table::Column &C : T.Columns)
    OS << "| " << markdownText(C.Title) << ' ';
  OS << "|\n";
  for (const Table::Column &C : T.Columns)
    OS << (C.Holds == Table::Column::Number ? "| ---: " : "| --- ");
  OS << "|\n";

  std::vector<std::string> Names = T.shortNames(MarkdownNameWidth);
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

void renderCodeBlock(raw_ostream &OS, StringRef Language, StringRef Lines) {
  // No line can end the block, because the fence is longer than any within it.
  std::string Fence = "```";
  while (Lines.contains(Fence))
    Fence += '`';
  OS << Fence << Language << '\n' << Lines << Fence << '\n';
}

static void renderCode(raw_ostream &OS, ArrayRef<Table::Excerpt> Code) {
  std::string Lines;
  for (const Table::Excerpt &E : Code)
    Lines += "@@ " + E.Heading + " @@\n" + E.Lines;
  renderCodeBlock(OS, "diff", Lines);
}

static void renderTable(raw_ostream &OS, const Table &T, ListSeparator &Gap) {
  if (!T.Title.Text.empty())
    OS << Gap << "**" << markdownLine(T.Title) << "**\n";
  if (!T.Rows.empty())
    renderMarkdownRows(OS << Gap, T);
  if (!T.Footer.empty())
    OS << Gap;
  for (const Table::Line &L : T.Footer)
    OS << "- " << markdownLine(L) << '\n';
  if (!T.Code.empty())
    renderCode(OS << Gap, T.Code);
}

void renderNotes(raw_ostream &OS, ArrayRef<std::string> Notes) {
  constexpr size_t MostNotes = 20, LongestNote = 500;
  for (const std::string &Note : Notes.take_front(MostNotes))
    OS << "\n> " << markdownText(cutEnd(Note, LongestNote)) << '\n';
  if (Notes.size() > MostNotes)
    OS << "\n> and " << Notes.size() - MostNotes << " more\n";
}

void renderMarkdown(raw_ostream &OS, ArrayRef<Table> Tables,
                    ArrayRef<std::string> Notes) {
  ListSeparator Gap("\n");
  for (const Table &T : Tables)
    renderTable(OS, T, Gap);
  renderNotes(OS, Notes);
}

} // namespace irsummary
