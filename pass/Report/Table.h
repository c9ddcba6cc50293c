//===- Table.h - What views produce and formats render ----------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_TABLE_H
#define IRSUMMARY_REPORT_TABLE_H

#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

/// Every string in a table is printable text: see printable().
struct Table {
  /// A function that a page can link to.
  struct Subject {
    std::string Symbol, Module; ///< As in Origin::displayName().
  };
  struct Column {
    enum Kind {
      Number, ///< Aligned right, or at the arrow of "3 -> 2".
      Text,
      Name, ///< From the user's code. Comes last, and is shortened to fit.
    };
    std::string Title;
    Kind Holds = Number;
    /// Such columns are dropped from a narrow terminal, the last one first.
    bool IfRoom = false;
  };
  struct Row {
    enum Tone { Plain, Good, Bad, Total };
    std::vector<std::string> Cells;
    std::string Remark = {}; ///< Follows the last cell, in brackets.
    Tone Reads = Plain;
    std::vector<Subject> About = {}; ///< The first is the one that it names.
  };
  /// A sentence that may end in a name from the user's code.
  struct Line {
    std::string Text;
    std::string Name = {};
  };

  /// Lines of IR under a heading. Each starts with ' ', '-' or '+'.
  struct Excerpt {
    std::string Heading, Lines;
    std::string Symbol = {}; ///< Of the function that the heading names.
  };

  Line Title;
  std::vector<Column> Columns = {};
  std::vector<Row> Rows = {};
  std::vector<Line> Footer = {};
  std::vector<Excerpt> Code = {};

  /// The last cell of each row, shortened to \p Width but still distinct.
  std::vector<std::string> shortNames(size_t Width) const;
};

/// What the destination can show.
struct Style {
  unsigned Width = 0; ///< 0 if it is unlimited.
  bool Colour = false;

  static Style ofDescriptor(int FD);
};

void renderText(raw_ostream &OS, ArrayRef<Table> Tables, const Style &Look);

} // namespace irsummary

#endif // IRSUMMARY_REPORT_TABLE_H
