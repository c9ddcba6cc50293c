//===- Page.h - A report as one self-contained HTML file --------*- C++ -*-===//
//
// A page is page.html, with its style and script, around one JSON value. The
// views say what is on it; the script lays that out and knows nothing of IR.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_HTML_PAGE_H
#define IRSUMMARY_TOOL_HTML_PAGE_H

#include "Graph/Folding.h"
#include "Model/PackedSummary.h"
#include "Model/Summary.h"
#include "Report/Table.h"
#include "llvm/Support/JSON.h"
#include <functional>

namespace irsummary {

/// Every string in a page is printable text: see printable().
struct Page {
  struct Column {
    enum Totalling { Sum, Max, None };
    std::string Title;
    Totalling Total = Sum;
    bool IsChange = false;  ///< Shown with its sign.
    bool OnRequest = false; ///< Hidden until the reader asks for all metrics.
    /// Has no values of its own: it compares the second column with the first.
    bool IsPercentage = false;
  };
  /// One state of a function, shown as its summary and its graph.
  struct Version {
    StringRef Title;
    PackedSummary Function;
    std::vector<Mark> Marks = {};         ///< For each block, in a diff.
    std::vector<StringRef> OldNames = {}; ///< See dotText().
    std::string SVG = {};
    std::string Trouble = {}; ///< Why a graph that was due is missing.
  };
  struct Row {
    std::string Name, Remark;
    std::vector<int64_t> Values; ///< One for each column.

    // For a function, which opens.
    StringRef Symbol = {};
    const Origin *From = nullptr;
    std::vector<Version> Versions = {};
    /// Makes the panels above its graphs and below them, when they are written.
    std::function<llvm::json::Array(bool IsInDepth)> Panels = {},
                                                     LaterPanels = {};
    /// Fills in the marks of its versions, if they are to be drawn.
    std::function<void(std::vector<Version> &)> AddMarks = {};
    StringRef Status = {}; ///< Such as "changed", for the filter.
    int Group = -1; ///< Its row among the groups, if it lies in just one.
    bool IsInDepth = false; ///< See chooseInDepth().
  };
  /// A table to sort and filter.
  struct Sheet {
    StringRef Noun; ///< What a row is.
    std::vector<Column> Columns;
    std::vector<Row> Rows; ///< Ranked.
  };

  std::string Title;
  std::vector<std::string> Notes;
  llvm::json::Array Panels; ///< See Panels.h.
  /// The functions that the tables of the overview name.
  std::vector<Table::Subject> CalledOut;
  Sheet Groups; ///< Shown if it has rows.
  Sheet Functions{"function", {}, {}};

  /// A shell command that draws any one function, as the words before and after
  /// those that pick it.
  std::string CommandStart, CommandEnd;
  bool CommandTakesModule = false;

  /// Adds \p T to the overview.
  void addTable(const Table &T);
  /// Picks the functions that get graphs and hunks: all that are called out,
  /// and then the first rows, up to \p Most in all.
  void chooseInDepth(size_t Most);
};

/// Leaves out rows and details beyond a size that a browser opens quickly, and
/// says so on the page.
void writePage(raw_ostream &OS, const Page &P);

/// \p Content compressed, for the script to unpack when it is needed.
llvm::json::Value pack(const llvm::json::Value &Content);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_PAGE_H
