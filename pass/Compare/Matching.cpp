//===- Matching.cpp - The same function in two builds ---------------------===//

#include "Compare/Matching.h"
#include "Compare/Ancestry.h"
#include "Support/Hash.h"
#include "Support/RustNames.h"
#include "Support/Symbols.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include <array>
#include <map>
#include <optional>

using namespace llvm;

namespace irsummary {

namespace {

enum Side { OldSide, NewSide };

/// A hash of the evidence that a round pairs by. An item whose key is empty
/// takes no part in the round.
using Key = std::optional<size_t>;

/// Two lists of items, and which of them are partners so far.
template <typename T> struct Rounds {
  std::array<std::vector<T>, 2> Items;
  size_t Pairs = 0;

  void pair(T &Old, T &New) {
    Old.Partner = &New;
    New.Partner = &Old;
    ++Pairs;
  }

  /// Pairs two items if no other unpaired item has their key. With
  /// \p Interchangeable, several items with one key are paired too, in order.
  template <typename KeyFn, typename AllowFn>
  void round(bool Interchangeable, KeyFn KeyOf, AllowFn Allow) {
    if (Pairs == std::min(Items[OldSide].size(), Items[NewSide].size()))
      return;
    std::array<std::vector<std::pair<size_t, T *>>, 2> Keyed;
    for (Side S : {OldSide, NewSide}) {
      Keyed[S].reserve(Items[S].size() - Pairs);
      for (T &Item : Items[S])
        if (Key K = Item.Partner ? Key() : Key(KeyOf(Item)))
          Keyed[S].emplace_back(*K, &Item);
      sortByHash(Keyed[S]);
    }
    ArrayRef<std::pair<size_t, T *>> Olds = Keyed[OldSide],
                                     News = Keyed[NewSide];
    while (!Olds.empty() && !News.empty()) {
      size_t K = std::min(Olds.front().first, News.front().first);
      auto HasKey = [&](const auto &Entry) { return Entry.first == K; };
      auto A = Olds.take_while(HasKey), B = News.take_while(HasKey);
      Olds = Olds.drop_front(A.size());
      News = News.drop_front(B.size());
      if (!Interchangeable && (A.size() != 1 || B.size() != 1))
        continue;
      for (size_t I = 0; I != std::min(A.size(), B.size()); ++I)
        if (Allow(*A[I].second, *B[I].second))
          pair(*A[I].second, *B[I].second);
    }
  }
  template <typename KeyFn> void round(bool Interchangeable, KeyFn KeyOf) {
    round(Interchangeable, KeyOf, [](T &, T &) { return true; });
  }
};
constexpr bool Unique = false, Alike = true;

struct FileItem {
  const Origin *From;
  FileItem *Partner = nullptr;
  size_t Content = 0;
  /// The smallest hash of a function name that only this file, and one file of
  /// the other build, define.
  Key Landmark = {};
  /// The files of the other build that define one of its global functions.
  SmallDenseSet<const FileItem *, 2> Relatives = {};

  /// Equal for a file and its partner.
  const void *pair() const {
    return std::max<const FileItem *>(this, Partner, std::less<>());
  }
};

struct FunctionItem {
  PackedSummary Function;
  FileItem *File;
  size_t NameHash : 61;
  bool KeyIsSymbol : 1; ///< Whether that is the hash of the unchanged symbol.
  /// Whether an unrelated function of another file can have its name.
  bool Static : 1;
  /// Whether it, or a namesake, has a number in its name.
  bool MayShift : 1;
  FunctionItem *Partner = nullptr;

  /// The hash of the name that it is matched by. Never a key that DenseMap
  /// reserves.
  size_t key() const { return NameHash; }
  FunctionRef ref() const { return {Function, File->From}; }
  StringRef name() const { return Function.name(); }
};

class Matcher {
public:
  Matcher(Build Old, Build New) {
    add(OldSide, std::move(Old));
    add(NewSide, std::move(New));
    spreadMayShift();
  }
  std::vector<Change> run(Alternatives &Others);

private:
  void add(Side S, Build B);
  void spreadMayShift();
  void findLandmarks();
  void pairFiles();
  void pairRenumbered();
  void pairFunctions();
  void findCandidates();

  std::array<std::vector<FunctionRef>, 2> Copies;
  Rounds<FileItem> Files;
  Rounds<FunctionItem> Functions;
  bool HasLandmarks = false;
  /// For functions that are left at the end: the hash of the name without its
  /// signature, and the old functions that a new one may be.
  DenseMap<const FunctionItem *, size_t> LooseNames;
  DenseMap<const FunctionItem *, std::shared_ptr<std::vector<FunctionRef>>>
      CandidatesOf;
};

} // namespace

/// A function goes by its name without the numbers that keep that unique: any
/// new name in the module can shift them.
static FunctionItem itemOf(PackedSummary F, FileItem *File) {
  StringRef Symbol = F.name();
  bool Static = F.linkage() == Linkage::Local;
  if (isPlainSymbol(Symbol) && !Symbol.contains('$') && !Symbol.contains("Ul"))
    return {F,
            File,
            size_t(hash_value(Symbol)) >> 3,
            /*KeyIsSymbol=*/true,
            Static,
            /*MayShift=*/false};

  Static |= isPromoted(Symbol);
  std::string Stable = stableName(Symbol),
              Name = withoutLambdaNumbers(Static ? withoutNumber(Stable)
                                                 : StringRef(Stable));
  // A Rust name holds its crate and module, wherever the code ends up.
  bool IsRust = isRustSymbol(Symbol);
  return {F,
          File,
          size_t(hash_value(StringRef(Name))) >> 3,
          Name == Symbol,
          Static && !IsRust,
          !IsRust && Name != Symbol && Name != Stable};
}

void Matcher::add(Side S, Build B) {
  DenseMap<const Origin *, size_t> FileIndex;
  for (FunctionRef F : concat<const FunctionRef>(B.Functions, B.Copies))
    if (FileIndex.try_emplace(F.From, Files.Items[S].size()).second)
      Files.Items[S].push_back({F.From});
  Functions.Items[S].reserve(B.Functions.size());
  for (FunctionRef F : B.Functions)
    Functions.Items[S].push_back(itemOf(F, &Files.Items[S][FileIndex[F.From]]));
  Copies[S] = std::move(B.Copies);
}

/// If there is an "f.1", then "f" may be renumbered too.
void Matcher::spreadMayShift() {
  DenseSet<size_t> Numbered;
  auto All =
      concat<FunctionItem>(Functions.Items[OldSide], Functions.Items[NewSide]);
  for (const FunctionItem &F : All)
    if (F.MayShift)
      Numbered.insert(F.key());
  for (FunctionItem &F : All)
    F.MayShift = Numbered.count(F.key());
}

/// The last \p N parts of \p Path; empty if it has fewer.
static StringRef lastParts(StringRef Path, unsigned N) {
  size_t At = Path.size();
  for (; N && At != StringRef::npos; --N)
    At = Path.rfind('/', At);
  return N ? "" : Path.substr(At + 1);
}

/// Fills in the Content and Landmark of the files that are left. Expensive, and
/// seldom needed.
void Matcher::findLandmarks() {
  if (std::exchange(HasLandmarks, true))
    return;
  DenseMap<size_t, std::array<unsigned, 2>> Uses;
  std::vector<const FunctionItem *> Left;
  for (const FunctionItem &F :
       concat<FunctionItem>(Functions.Items[OldSide], Functions.Items[NewSide]))
    if (!F.File->Partner) {
      Left.push_back(&F);
      Uses[F.key()] = {};
      F.File->Content +=
          hash_combine(F.key(), F.Function.metrics().Instructions);
    }
  for (Side S : {OldSide, NewSide})
    for (const FunctionItem &F : Functions.Items[S])
      if (auto It = Uses.find(F.key()); It != Uses.end())
        ++It->second[S];
  for (const FunctionItem *F : Left)
    if (Uses[F->key()] == std::array{1u, 1u})
      F->File->Landmark =
          std::min(F->File->Landmark.value_or(SIZE_MAX), F->key());
}

void Matcher::pairFiles() {
  unsigned LongestPath = 0;
  for (Side S : {OldSide, NewSide}) {
    for (FunctionItem &F : Functions.Items[S]) {
      // Which file holds the copy of an inline function is arbitrary.
      if (F.Partner && F.Function.linkage() != Linkage::Mergeable)
        F.File->Relatives.insert(F.Partner->File);
    }
    for (FileItem &File : Files.Items[S])
      LongestPath =
          std::max<unsigned>(LongestPath, count(File.From->Module, '/') + 1);
  }

  // A build folder can differ, so paths are compared from the end.
  constexpr unsigned MostParts = 32;
  for (unsigned N = std::min(LongestPath, MostParts); N; --N) {
    auto By = [&](auto Evidence) {
      return [=](FileItem &File) {
        StringRef Tail = lastParts(File.From->Module, N);
        Key More = Tail.empty() ? Key() : Evidence(File);
        return !More ? Key() : Key(hash_combine(Tail, *More));
      };
    };
    // "#2" only says in which order modules were met.
    Files.round(Unique, By([](FileItem &File) {
                  StringRef Variant = File.From->Variant;
                  return Variant.contains('#') ? Key()
                                               : Key(hash_value(Variant));
                }));
    Files.round(Unique, By([&](FileItem &File) {
                  findLandmarks();
                  return Key(File.Content);
                }));
    // Every program of a full LTO build is "ld-temp.o", and exports only main.
    Files.round(Unique, By([&](FileItem &File) {
                  findLandmarks();
                  return File.Landmark;
                }));
    Files.round(Unique, By([](FileItem &) { return Key(0); }));
  }

  // A renamed file, or one of several with the same name.
  Files.round(Unique, [](FileItem &File) {
    return File.Relatives.size() != 1
               ? Key()
               : Key(hash_value(std::max<const FileItem *>(
                     &File, *File.Relatives.begin(), std::less<>())));
  });
  if (Files.Items[OldSide].size() == 1 && Files.Items[NewSide].size() == 1)
    Files.round(Unique, [](FileItem &) { return Key(0); });
}

/// Pairs the remaining functions whose names differ only in a number, in
/// numeric order, if both sides have equally many.
void Matcher::pairRenumbered() {
  using Family = std::array<std::vector<FunctionItem *>, 2>;
  std::map<std::pair<const void *, size_t>, Family> Families;
  for (Side S : {OldSide, NewSide})
    for (FunctionItem &F : Functions.Items[S])
      if (!F.Partner && (F.Static ? F.File->Partner != nullptr : F.MayShift))
        Families[{F.Static ? F.File->pair() : nullptr, F.key()}][S].push_back(
            &F);
  for (Family &Members : make_second_range(Families)) {
    auto &[Olds, News] = Members;
    if (Olds.size() != News.size()) {
      auto Candidates = std::make_shared<std::vector<FunctionRef>>();
      for (FunctionItem *F : Olds)
        Candidates->push_back(F->ref());
      for (FunctionItem *F : News)
        if (!Olds.empty())
          CandidatesOf[F] = Candidates;
      continue;
    }
    for (std::vector<FunctionItem *> &Some : Members)
      llvm::sort(Some, [](FunctionItem *A, FunctionItem *B) {
        return A->name().compare_numeric(B->name()) < 0;
      });
    for (auto [Was, Is] : zip(Olds, News))
      Functions.pair(*Was, *Is);
  }
}

void Matcher::pairFunctions() {
  // An unnamed function's number shifts when one before it goes.
  auto Symbol = [](FunctionItem &F) {
    return F.KeyIsSymbol          ? Key(F.key())
           : isNumbered(F.name()) ? Key()
                                  : Key(size_t(hash_value(F.name())) >> 3);
  };
  auto Content = [](Difference Least) {
    return [=](FunctionItem &F) -> Key {
      return hash_combine(F.key(), hashState(F.Function.state(), Least));
    };
  };
  auto SameIR = Content(Difference::Code),
       SameCounts = Content(Difference::Counts);
  // The number in a static's name can shift, and in a linked module so can
  // which of them has none. Then the content is the better evidence.
  auto FirmSymbol = [&](FunctionItem &F) {
    bool IsLinked = F.Static && F.File->From->LTOStage == Stage::Link;
    return F.MayShift || IsLinked ? Key() : Symbol(F);
  };
  auto Name = [](FunctionItem &F) { return Key(F.key()); };
  auto IfGlobal = [](auto KeyOf) {
    return [=](FunctionItem &F) { return F.Static ? Key() : KeyOf(F); };
  };
  auto InFile = [](auto KeyOf) {
    return [=](FunctionItem &F) {
      Key K = F.File->Partner ? KeyOf(F) : Key();
      return K ? Key(hash_combine(F.File->pair(), *K)) : K;
    };
  };

  Functions.round(Unique, IfGlobal(FirmSymbol));
  pairFiles();
  Functions.round(Unique, InFile(FirmSymbol));
  Functions.round(Alike, InFile(SameIR));
  Functions.round(Alike, InFile(SameCounts));
  Functions.round(Alike, IfGlobal(SameIR));
  Functions.round(Alike, IfGlobal(SameCounts));
  pairRenumbered();
  Functions.round(Unique, InFile(Symbol));
  Functions.round(Unique, IfGlobal(Symbol));
  Functions.round(Unique, InFile(Name));
  // A static follows its neighbours when a file is split or merged.
  auto Moved = [](FunctionItem &A, FunctionItem &B) {
    return !A.Static || !B.Static || A.File->Relatives.count(B.File);
  };
  for (const auto &Evidence : {SameIR, SameCounts})
    Functions.round(Alike, Evidence, [&](FunctionItem &A, FunctionItem &B) {
      return Moved(A, B) || !A.File->Partner || !B.File->Partner;
    });
  Functions.round(Unique, Name, Moved);

  // A C++ function whose signature has changed. Demangling is expensive, so it
  // waits until few functions are left.
  auto IsLeft = [](FunctionItem &F) { return !F.Partner; };
  if (!all_of(Functions.Items,
              [&](auto &Side) { return any_of(Side, IsLeft); }))
    return;
  for (std::vector<FunctionItem> &Side : Functions.Items)
    for (FunctionItem &F : make_filter_range(Side, IsLeft)) {
      std::string Bare = isClone(F.name()) || isRustSymbol(F.name())
                             ? ""
                             : nameWithoutSignature(F.name());
      LooseNames[&F] = Bare.empty()
                           ? F.key()
                           : size_t(hash_value(withoutLambdaNumbers(Bare)));
    }
  auto Loose = [&](FunctionItem &F) { return Key(LooseNames.lookup(&F)); };
  Functions.round(Unique, InFile(Loose));
  Functions.round(Unique, Loose, Moved);
}

/// Gives each new function that is left the old ones that it could be.
void Matcher::findCandidates() {
  std::map<size_t, std::shared_ptr<std::vector<FunctionRef>>> Groups;
  // A static of a file that has a partner can only be one of that file.
  auto AsLeftover = [&](FunctionItem &F) {
    return hash_combine(LooseNames.empty() ? F.key() : LooseNames.lookup(&F),
                        F.Static && F.File->Partner ? F.File->pair() : nullptr);
  };
  // One source may now be built once more than it was.
  auto AsRebuilt = [](FunctionItem &F) {
    return hash_combine(F.name(), lastParts(F.File->From->Module, 1),
                        F.Static ? F.File->From->Module : "");
  };
  auto Add = [&](size_t Key, FunctionRef F) {
    auto &Group = Groups[Key];
    if (!Group)
      Group = std::make_shared<std::vector<FunctionRef>>();
    Group->push_back(F);
  };
  auto IsOpen = [&](FunctionItem &F) {
    return !F.Partner && !CandidatesOf.count(&F);
  };
  auto Open = make_filter_range(Functions.Items[NewSide], IsOpen);
  bool HasNewFile = any_of(Files.Items[NewSide],
                           [](FileItem &File) { return !File.Partner; });
  DenseSet<size_t> OpenNames;
  for (const FunctionItem &F : Open)
    OpenNames.insert(F.key());
  for (FunctionItem &F : Functions.Items[OldSide])
    if (!F.Partner)
      Add(AsLeftover(F), F.ref());
    else if (HasNewFile && OpenNames.count(F.key()))
      Add(AsRebuilt(F), F.ref());
  for (FunctionItem &F : Open)
    for (size_t Key : {AsRebuilt(F), AsLeftover(F)})
      if (auto It = Groups.find(Key); It != Groups.end())
        CandidatesOf[&F] = It->second;
}

std::vector<Change> Matcher::run(Alternatives &Others) {
  pairFunctions();
  findCandidates();
  SmallPtrSet<const void *, 8> Sorted;
  std::vector<Change> Result;
  Result.reserve(Functions.Items[NewSide].size() +
                 Functions.Items[OldSide].size() - Functions.Pairs);
  for (FunctionItem &F : Functions.Items[NewSide]) {
    Result.emplace_back().After = F.ref();
    if (F.Partner)
      Result.back().Before = F.Partner->ref();
    std::vector<FunctionRef> *Candidates = CandidatesOf.lookup(&F).get();
    if (!Candidates)
      continue;
    if (Sorted.insert(Candidates).second)
      sortBySize(*Candidates);
    Others[F.ref().identity()] = {nearest(F.ref(), *Candidates)};
  }
  for (FunctionItem &F : Functions.Items[OldSide])
    if (!F.Partner)
      Result.emplace_back().Before = F.ref();
  DenseMap<const Origin *, const Origin *> OldFiles;
  for (FileItem &File : Files.Items[NewSide])
    OldFiles[File.From] = File.Partner ? File.Partner->From : nullptr;
  pairCopies(Result, Others, Copies[OldSide], Copies[NewSide], OldFiles);
  return Result;
}

std::vector<Change> matchFunctions(Build Old, Build New, Alternatives &Others) {
  Matcher M(std::move(Old), std::move(New));
  return M.run(Others);
}

} // namespace irsummary
