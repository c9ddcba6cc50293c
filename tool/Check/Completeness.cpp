//===- Completeness.cpp - The modules that the new build lacks ------------===//

#include "Check/Completeness.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include <filesystem>
#include <map>

using namespace llvm;

namespace irsummary {

namespace fs = std::filesystem;

namespace {

/// Finds where the source of an old module would be in the new tree. The two
/// builds may name their files from different folders, so it goes by the
/// nearest module that is in both, and whose source is there.
class SourceTree {
public:
  SourceTree(const std::map<std::string, std::string> &NewNames,
             StringRef Root);
  /// Empty if there is no telling.
  std::optional<bool> has(const Origin &From) const;

private:
  std::map<std::string, fs::path> Landmarks; ///< By their old name.
};

} // namespace

SourceTree::SourceTree(const std::map<std::string, std::string> &NewNames,
                       StringRef Root) {
  for (const auto &[Old, New] : NewNames) {
    std::error_code EC;
    if (fs::path Path = fs::path(Root.str()) / New; fs::exists(Path, EC)) {
      Landmarks[Old] = Path;
    } else if (Root.empty()) {
      // Without `record`, each file may be named from another folder.
      Landmarks.clear();
      return;
    }
  }
}

std::optional<bool> SourceTree::has(const Origin &From) const {
  // A full LTO link has no source of its own.
  if (Landmarks.empty() || sys::path::filename(From.Module) == "ld-temp.o")
    return std::nullopt;
  auto After = Landmarks.lower_bound(From.Module);
  std::optional<bool> Found;
  for (auto It :
       {After, After == Landmarks.begin() ? After : std::prev(After)}) {
    if (It == Landmarks.end())
      continue;
    fs::path Relative =
        (fs::path(".") / From.Module)
            .lexically_normal()
            .lexically_relative(
                (fs::path(".") / It->first).parent_path().lexically_normal());
    std::error_code EC;
    if (!Relative.empty())
      Found = Found.value_or(false) ||
              fs::exists(It->second.parent_path() / Relative, EC);
  }
  return Found;
}

static bool mayBeOneFile(StringRef A, StringRef B) {
  if (A.size() < B.size())
    std::swap(A, B);
  return A == B || endsWith(A, ("/" + B).str()) ||
         (sys::path::is_absolute(A) && sys::path::is_absolute(B));
}

std::vector<MissingModule> findMissingModules(const Diff &D,
                                              ArrayRef<ModuleSummary> Old,
                                              ArrayRef<ModuleSummary> New,
                                              StringRef NewRoot) {
  StringSet<> OldFiles;
  for (const Origin &From : Old)
    OldFiles.insert(sys::path::filename(From.Module));
  DenseSet<const Origin *> HasPair, HasLoss, HasMove, HasExternalLoss;
  std::map<std::string, std::string> NewNames;
  std::pair<const Origin *, const Origin *> Last;
  for (const Change &C : D.Changes) {
    if (!C.After)
      HasLoss.insert(C.Before.From);
    if (!C.After && C.Before.linkage() == Linkage::External)
      HasExternalLoss.insert(C.Before.From);
    // Which file holds the copy of an inline function is arbitrary.
    if (!C.Before || !C.After || C.Before.linkage() == Linkage::Mergeable)
      continue;
    if (std::pair Files(C.Before.From, C.After.From);
        std::exchange(Last, Files) == Files)
      continue;
    StringRef Was = sys::path::filename(C.Before.From->Module),
              Is = sys::path::filename(C.After.From->Module);
    // That one function has moved to another old file says nothing of the rest.
    if (Was != Is && OldFiles.count(Is)) {
      HasMove.insert(C.Before.From);
      continue;
    }
    HasPair.insert(C.After.From);
    if (HasPair.insert(C.Before.From).second && Was == Is)
      NewNames[C.Before.From->Module] = C.After.From->Module;
  }
  // A file may be there with none of the functions that it had.
  std::multimap<StringRef, const Origin *> Unpaired;
  for (const Origin &From : New)
    if (!HasPair.count(&From))
      Unpaired.emplace(sys::path::filename(From.Module), &From);

  std::vector<MissingModule> Missing;
  std::optional<SourceTree> Tree;
  for (const Origin &From : Old) {
    if (HasPair.count(&From) ||
        !(HasMove.count(&From) ? HasExternalLoss : HasLoss).count(&From))
      continue;
    auto [First, Last] = Unpaired.equal_range(sys::path::filename(From.Module));
    auto Same = std::find_if(First, Last, [&](auto &Entry) {
      return mayBeOneFile(From.Module, Entry.second->Module);
    });
    if (Same != Last) {
      Unpaired.erase(Same);
      continue;
    }
    if (!Tree)
      Tree.emplace(NewNames, NewRoot);
    if (std::optional<bool> Exists = Tree->has(From); Exists != false)
      Missing.push_back({&From, Exists.has_value()});
  }
  return Missing;
}

} // namespace irsummary
