//===- Table.h - What views produce and formats render ----------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_TABLE_H
#define IRSUMMARY_REPORT_TABLE_H

#include "Model/Options.h"
#include <string>
#include <vector>

namespace irsummary {

/// Every string in a table is printable text: see printable().
struct Table {
  struct Column {
    enum Kind {
      Number, ///< Aligned right, or at the arrow of "3 -> 2".
      Text,
      Name, ///< From the user's code. Comes last, and is shortened to fit.
    };
    std::string Title;
    Kind Holds = Number;
    bool IfRoom = false; ///< Dropped from a narrow terminal, last ones first.
  };
  struct Row {
    enum Tone { Plain, Good, Bad, Total };
    std::vector<std::string> Cells;
    std::string Remark = {}; ///< Follows the last cell, in brackets.
    Tone Reads = Plain;
  };
  /// A sentence that may end in a name from the user's code.
  struct Line {
    std::string Text;
    std::string Name = {};
  };

  Line Title;
  std::vector<Column> Columns;
  std::vector<Row> Rows;
  std::vector<Line> Footer;
};

/// What the destination can show.
struct Style {
  unsigned Width = 0; ///< 0 if it has no edge.
  bool Colour = false;

  static Style ofDescriptor(int FD);
};

void renderText(raw_ostream &OS, const Table &T, const Style &Look);
void renderMarkdown(raw_ostream &OS, const Table &T);
/// Only the columns and rows.
void renderCSV(raw_ostream &OS, const Table &T);

/// Renders \p Tables in \p As, which is text, Markdown or CSV.
void render(raw_ostream &OS, ArrayRef<Table> Tables, Format As,
            const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_TABLE_H
