//===- Selection.cpp - The same code, never counted twice -----------------===//

#include "Input/Selection.h"
#include "Compare/Build.h"
#include "Input/Contents.h"
#include "Report/Notes.h"
#include "Support/Text.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace irsummary {

static ContentSum sumOf(ArrayRef<PackedSummary> Functions,
                        ContentSum Sum = {}) {
  for (PackedSummary F : Functions)
    Sum.add(F.name(), F.linkage(), F.state());
  return Sum;
}

static ContentSum sumOf(const ModuleSummary &M) {
  return sumOf(M.Functions, M.Omitted);
}

static ContentSum sumOf(const ModuleChange &M) {
  ContentSum Sum = sumOf(M.After);
  Sum.Hash = hash_combine(sumOf(M.Before).Hash, Sum.Hash);
  return Sum;
}

static ContentSum sumOf(const ModuleTrace &M) {
  ContentSum Sum = M.Omitted;
  for (const Step &S : M.Steps)
    Sum.add(S);
  return Sum;
}

/// Orders modules of one name the same way in every run and on every machine.
template <typename ModuleT>
static void sortBySize(std::vector<ModuleT *> &Modules) {
  DenseMap<const ModuleT *, std::tuple<uint64_t, uint64_t, uint64_t>> Sizes;
  for (const ModuleT *M : Modules) {
    ContentSum Sum = sumOf(*M);
    Sizes[M] = {Sum.Count, Sum.Instructions, Sum.Code};
  }
  llvm::stable_sort(Modules, [&](ModuleT *A, ModuleT *B) {
    return Sizes.lookup(A) < Sizes.lookup(B);
  });
}

/// The records of an unlabelled pass go by its position in the pipeline.
static std::string labelOf(const Origin &From) {
  return From.Label.empty() ? "#" + utostr(From.Ordinal) : From.Label;
}

template <typename ModuleT>
static Error selectLabel(std::vector<ModuleT> &Modules, StringRef Wanted,
                         StringRef Where, Messages &Log) {
  auto IsLikeFirst = [&](const Origin &From) {
    return From.Label == Modules.front().Label &&
           From.Ordinal == Modules.front().Ordinal;
  };
  if (Wanted.empty() && all_of(Modules, IsLikeFirst))
    return Error::success();

  std::vector<std::string> Labels;
  // Only passes that saw the same module are alternatives.
  std::map<std::string, std::string> LastOf;
  for (const Origin &From : Modules) {
    LastOf[From.Module] = labelOf(From);
    if (!is_contained(Labels, labelOf(From)))
      Labels.push_back(labelOf(From));
  }
  if (!Wanted.empty() && !is_contained(Labels, Wanted))
    return makeError("no record in " + Where + " has the label '" + Wanted +
                     "'" +
                     (Labels == std::vector<std::string>{"#1"}
                          ? ""
                          : "; labels: " + join(Labels, ", ")));
  if (Labels.size() < 2)
    return Error::success();

  std::set<std::string> Taken;
  size_t Count = Modules.size();
  erase_if(Modules, [&](const Origin &From) {
    return labelOf(From) !=
           *Taken.insert(Wanted.empty() ? LastOf[From.Module] : Wanted.str())
                .first;
  });
  if (Wanted.empty() && Modules.size() != Count)
    Log.note(Where + " holds the labels " + join(Labels, ", ") +
             "; taking the last, " + join(Taken, ", ") +
             " (--label picks another)");
  return Error::success();
}

static bool isCompileStage(const Origin &From) {
  return From.LTOStage != Stage::None && From.LTOStage != Stage::Link;
}

/// Drops from the compile stage the functions that a link has taken. Returns
/// how many are left there.
static size_t dropLinked(std::vector<ModuleSummary> &Modules) {
  // Halved, to stay clear of the keys that DenseMap reserves.
  auto KeyOf = [](StringRef Symbol) { return symbolKey(Symbol) >> 1; };
  // Several programs can each have a main, of which only some were linked.
  DenseMap<uint64_t, unsigned> Links, Definitions;
  for (const ModuleSummary &M : Modules) {
    DenseSet<uint64_t> Keys;
    for (const std::string &Symbol : M.Linked)
      Keys.insert(KeyOf(Symbol));
    for (PackedSummary S : M.Functions)
      if (M.LTOStage == Stage::Link)
        Keys.insert(KeyOf(S.name()));
      else if (isCompileStage(M))
        Definitions[KeyOf(S.name())] += S.linkage() == Linkage::External;
    for (uint64_t Key : Keys)
      ++Links[Key];
  }
  size_t Left = 0;
  for (ModuleSummary &M : make_filter_range(Modules, isCompileStage)) {
    erase_if(M.Functions, [&](PackedSummary S) {
      return S.linkage() == Linkage::AvailableExternally ||
             Links.lookup(KeyOf(S.name())) >=
                 std::max(1U, Definitions[KeyOf(S.name())]);
    });
    Left += M.Functions.size();
  }
  return Left;
}

template <typename ModuleT>
static Error selectStage(std::vector<ModuleT> &Modules,
                         const InputOptions &Opts, StringRef Where,
                         Messages &Log) {
  std::optional<bool> WantLink = Opts.LinkStage;
  auto IsLink = [](const Origin &From) { return From.LTOStage == Stage::Link; };
  bool HasLink = any_of(Modules, IsLink),
       HasCompile = any_of(Modules, isCompileStage);
  if (WantLink && !(*WantLink ? HasLink : HasCompile))
    return makeError(Where + " holds no " + (*WantLink ? "link" : "compile") +
                     " stage of an LTO build");
  if (!WantLink && HasLink && HasCompile) {
    std::string Choice = Where.str() + " holds both stages of an LTO build; "
                                       "taking the link stage";
    if constexpr (std::is_same_v<ModuleT, ModuleSummary>)
      if (Opts.WithUnlinked) {
        if (size_t Left = dropLinked(Modules))
          Choice += ", and " + plural(Left, "compiled function") +
                    " that no link took";
        Log.note(Choice + " (--stage picks one alone)");
        return Error::success();
      }
    Log.note(Choice + " (--stage=compile picks the other)");
  }
  bool TakeLink = WantLink.value_or(HasLink);
  erase_if(Modules, [&](const Origin &From) {
    return TakeLink ? isCompileStage(From) : IsLink(From);
  });
  if (any_of(Modules, [](const Origin &From) {
        return From.LTOStage == Stage::ThinCompile;
      }))
    Log.note(thinCompileNote(Where));
  return Error::success();
}

namespace {

/// The paths of modules that hold the same code. Two of them may name one file
/// if one ends with the other, because paths start from different folders: the
/// build's, or the one that it was recorded in.
class PathSet {
public:
  /// Returns false if \p Path may name a file that is there already.
  bool insert(StringRef Path) {
    while (Path.consume_front("../") || Path.consume_front("./") ||
           Path.consume_front("/"))
      ;
    if (Endings.count(Path))
      return false;
    for (StringRef End = Path; !End.empty(); End = End.split('/').second)
      if (Whole.count(End))
        return false;
    Whole.insert(Path);
    for (StringRef End = Path; !End.empty(); End = End.split('/').second)
      Endings.insert(End);
    return true;
  }

private:
  StringSet<> Whole, Endings;
};

} // namespace

template <typename ModuleT>
static void dropCopies(std::vector<ModuleT> &Modules, Messages &Log) {
  auto KeyOf = [](const Origin &From) {
    return sys::path::filename(From.Module).str() + '\0' + From.Variant +
           (From.LTOStage == Stage::Link ? "\1" : "");
  };
  StringMap<unsigned> Namesakes(Modules.size());
  for (const Origin &From : Modules)
    ++Namesakes[KeyOf(From)];
  std::map<std::pair<std::string, size_t>, PathSet> Kept;
  size_t Count = Modules.size();
  erase_if(Modules, [&](const ModuleT &M) {
    return Namesakes[KeyOf(M)] > 1 &&
           !Kept[{KeyOf(M), sumOf(M).Hash}].insert(M.Module);
  });
  if (Count != Modules.size())
    Log.note("left out " + plural(Count - Modules.size(), "module") +
             " found a second time");
}

template <typename ModuleT>
static void tellApart(std::vector<ModuleT> &Modules, StringRef Where,
                      Messages &Log) {
  std::vector<std::string> Repeated;
  DenseMap<StringRef, unsigned> Count(Modules.size());
  for (const Origin &From : Modules)
    ++Count[From.Module];
  std::map<std::pair<std::string, Stage>, std::vector<ModuleT *>> Namesakes;
  for (ModuleT &M : Modules)
    if (Count[M.Module] > 1)
      Namesakes[{M.Module, M.LTOStage}].push_back(&M);
  for (auto &[Key, Group] : Namesakes) {
    if (Group.size() == 1)
      continue;
    if (Group.front()->Crate.empty())
      Repeated.push_back(Key.first);
    // Record files have random names, so their order must not decide.
    sortBySize(Group);
    std::map<std::string, unsigned> Uses, Seen;
    for (ModuleT *M : Group)
      ++Uses[M->Variant];
    for (ModuleT *M : Group) {
      if (Uses[M->Variant] > 1 && !M->File.empty())
        M->Variant = M->File;
      if (unsigned N = ++Seen[M->Variant]; N > 1 || Uses[M->Variant] > 1)
        M->Variant += "#" + utostr(N);
    }
  }
  if (!Repeated.empty())
    Log.note(Where + " holds differing modules of one name, which all count: " +
             listSome(Repeated, 3));
}

/// Makes one module of the codegen units that each run of rustc had.
static void joinCodegenUnits(std::vector<ModuleSummary> &Modules) {
  auto IsUnit = [](const Origin &From) { return !From.Crate.empty(); };
  if (none_of(Modules, IsUnit))
    return;
  auto FirstUnit = std::stable_partition(Modules.begin(), Modules.end(),
                                         std::not_fn(IsUnit));
  std::vector<ModuleSummary> Units(std::make_move_iterator(FirstUnit),
                                   std::make_move_iterator(Modules.end()));
  Modules.erase(FirstUnit, Modules.end());

  // Files of records have random names, so their order must not number the
  // units.
  std::vector<ModuleSummary *> Order;
  append_range(Order, make_pointer_range(Units));
  sortBySize(Order);
  llvm::stable_sort(Order,
                    [](auto *A, auto *B) { return A->Module < B->Module; });

  struct Crate {
    size_t Place;
    unsigned Units = 0;
  };
  std::map<std::tuple<std::string, std::string, Stage>, Crate> Crates;
  for (ModuleSummary *M : Order) {
    Crate &C = Crates
                   .try_emplace({M->Module, M->Variant, M->LTOStage},
                                Crate{Modules.size()})
                   .first->second;
    unsigned Unit = C.Units++;
    if (Unit == 0) {
      // The ID of a run is not the same next time.
      Modules.emplace_back(std::move(*M)).Variant.clear();
      continue;
    }
    ModuleSummary &Joined = Modules[C.Place];
    for (PackedSummary &F : M->Functions)
      sharedPool().edit(F, [&](Summary &S) { S.Unit = Unit; });
    append_range(Joined.Functions, M->Functions);
    llvm::move(M->Linked, std::back_inserter(Joined.Linked));
    Joined.Omitted += M->Omitted;
  }
}

template <typename ModuleT>
Error selectModules(std::vector<ModuleT> &Modules, const InputOptions &Opts,
                    StringRef Where, Messages &Log) {
  if (Error E = selectLabel(Modules, Opts.Label, Where, Log))
    return E;
  if constexpr (std::is_same_v<ModuleT, ModuleSummary>)
    joinCodegenUnits(Modules);
  if (Error E = selectStage(Modules, Opts, Where, Log))
    return E;
  dropCopies(Modules, Log);
  tellApart(Modules, Where, Log);
  return Error::success();
}

template Error selectModules(std::vector<ModuleSummary> &, const InputOptions &,
                             StringRef, Messages &);
template Error selectModules(std::vector<ModuleChange> &, const InputOptions &,
                             StringRef, Messages &);
template Error selectModules(std::vector<ModuleTrace> &, const InputOptions &,
                             StringRef, Messages &);

} // namespace irsummary
