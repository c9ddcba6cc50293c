//===- GroupDiff.cpp - How the groups of two builds differ ----------------===//

#include "Views/GroupDiff.h"
#include "Report/Cells.h"
#include "Report/DiffView.h"
#include "Report/RecordLine.h"
#include "Report/Shorten.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <map>
#include <set>

using namespace llvm;

namespace irsummary {

namespace {

/// Spells the old side's paths as the new side would, where the two are builds
/// of different folders or of two single files.
class PathMapper {
public:
  PathMapper(ArrayRef<FunctionRef> Old, ArrayRef<FunctionRef> New);
  std::string map(StringRef Path) const;

private:
  std::vector<std::pair<std::string, std::string>> Prefixes;
};

} // namespace

static std::set<std::string> modulesOf(ArrayRef<FunctionRef> Functions) {
  std::set<std::string> Names;
  for (FunctionRef F : Functions) {
    SmallString<128> Name(F.From->Module);
    sys::path::remove_dots(Name, /*remove_dot_dot=*/true);
    Names.insert(printable(Name));
  }
  return Names;
}

static StringRef commonFolder(const std::set<std::string> &Paths) {
  StringRef First = *Paths.begin();
  First = First.take_front(commonPrefix(First, *Paths.rbegin()));
  return First.take_front(First.rfind('/') + 1);
}

PathMapper::PathMapper(ArrayRef<FunctionRef> Old, ArrayRef<FunctionRef> New) {
  std::set<std::string> Before = modulesOf(Old), After = modulesOf(New);
  if (Before.empty() || After.empty() ||
      any_of(Before, [&](const std::string &M) { return After.count(M); }))
    return;
  if (Before.size() == 1 && After.size() == 1)
    Prefixes.emplace_back(*Before.begin(), *After.begin());
  // From old/src/ and new/src/, old/include/ is new/include/ too.
  StringRef From = commonFolder(Before), To = commonFolder(After);
  auto LastOf = [](StringRef Folder) {
    return Folder.substr(Folder.drop_back().rfind('/') + 1);
  };
  while (!From.empty() && !To.empty() && LastOf(From) == LastOf(To)) {
    From = From.drop_back(LastOf(To).size());
    To = To.drop_back(LastOf(To).size());
  }
  Prefixes.emplace_back(From, To);
}

std::string PathMapper::map(StringRef Path) const {
  for (const auto &[From, To] : Prefixes)
    if (startsWith(Path, From) && !Path.empty() && Path != NoLocation &&
        sys::path::is_absolute(From) == sys::path::is_absolute(Path))
      return To + Path.substr(From.size()).str();
  return Path.str();
}

std::vector<GroupChange> diffGroups(const Diff &D, const Grouping &How) {
  std::vector<FunctionRef> Old, New;
  for (const Change &C : D.Changes) {
    if (C.Before)
      Old.push_back(C.Before);
    if (C.After)
      New.push_back(C.After);
  }
  std::map<std::pair<std::string, std::string>, GroupChange> Groups;
  for (const Group &G : groupFunctions(New, How, D.RankedBy))
    Groups[{G.Name, G.File}].After = G.Total;
  PathMapper Paths(Old, New);
  for (const Group &G : groupFunctions(Old, How, D.RankedBy)) {
    // A header that both sides share keeps its path.
    std::pair Key(G.Name, G.File);
    if (!Groups.count(Key))
      Key = {How.NamesPaths ? Paths.map(G.Name) : G.Name, Paths.map(G.File)};
    Groups[Key].Before += G.Total;
  }

  auto SizeOf = [&](const GroupChange &C) {
    return std::abs(D.RankedBy.of(C.After) - D.RankedBy.of(C.Before));
  };
  std::vector<GroupChange> Changes;
  for (auto &[Key, C] : Groups)
    if (SizeOf(C)) {
      std::tie(C.Name, C.File) = Key;
      C.Before.Schema = C.After.Schema = D.Total.Before.Schema;
      Changes.push_back(std::move(C));
    }
  llvm::stable_sort(Changes,
                    [&](auto &A, auto &B) { return SizeOf(A) > SizeOf(B); });
  return Changes;
}

Table groupDiffTable(StringRef Title, const Diff &D, const Grouping &How,
                     ArrayRef<GroupChange> Changes, size_t Rows) {
  const Measure &By = D.RankedBy;
  Table T{{diffHeadline(Title, D)}};
  if (Changes.empty()) {
    if (!D.changed().empty())
      T.Footer.push_back(
          {("no " + How.Kind.Noun + " row differs in " + By.label()).str()});
    return T;
  }
  T.Columns = {{By.label().str()},
               {"change"},
               {"%"},
               {How.Kind.Noun.str(), Table::Column::Name}};
  auto Add = [&](const GroupChange &C, Table::Row::Tone Reads) {
    int64_t Old = By.of(C.Before), New = By.of(C.After);
    T.Rows.push_back({{itostr(Old) + " -> " + itostr(New), withSign(New - Old),
                       percentChange(Old, New), C.Name},
                      sys::path::filename(C.File).str(),
                      Reads});
  };
  for (const GroupChange &C : Changes.take_front(Rows))
    Add(C,
        By.of(C.After) > By.of(C.Before) ? Table::Row::Bad : Table::Row::Good);
  GroupChange Rest{
      plural(Changes.size() - T.Rows.size(), "other") + " that changed", ""};
  for (const GroupChange &C : Changes.drop_front(T.Rows.size())) {
    Rest.Before += C.Before;
    Rest.After += C.After;
  }
  if (Changes.size() > Rows)
    Add(Rest, Table::Row::Plain);
  Add({"TOTAL", "", D.Total.Before, D.Total.After}, Table::Row::Total);
  return T;
}

void writeRecord(raw_ostream &OS, const GroupChange &C, const Grouping &How) {
  RecordLine R(OS, "group_change", C.After.Schema);
  R.attribute("by", How.Kind.Noun);
  R.attribute("name", StringRef(C.Name));
  R.nameIfAny("file", C.File);
  R.metrics("before", &C.Before);
  R.metrics("after", &C.After);
  R.opcodes("opcodes_before", C.Before.Opcodes);
  R.opcodes("opcodes_after", C.After.Opcodes);
}

} // namespace irsummary
