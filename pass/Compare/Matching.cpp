//===- Matching.cpp - The same function in two builds ---------------------===//

#include "Compare/Matching.h"
#include "Support/RustNames.h"
#include "Support/Symbols.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include <array>
#include <optional>

using namespace llvm;

namespace irsummary {

namespace {

enum Side { OldSide, NewSide };

/// A hash of the evidence that a round pairs by. An item whose key is empty
/// takes no part in the round.
using Key = std::optional<size_t>;

/// Two lists of items, and which of them are partners so far.
template <typename T> struct Pairing {
  std::array<std::vector<T>, 2> Items;

  /// Pairs two items if no other unpaired item has their key. With
  /// \p Interchangeable, several items with one key are paired too, in order.
  template <typename KeyFn, typename AllowFn>
  void round(bool Interchangeable, KeyFn KeyOf, AllowFn Allow) {
    std::array<std::vector<std::pair<size_t, T *>>, 2> Keyed;
    for (Side S : {OldSide, NewSide}) {
      for (T &Item : Items[S])
        if (Key K = Item.Partner ? Key() : Key(KeyOf(Item)))
          Keyed[S].emplace_back(*K, &Item);
      llvm::sort(Keyed[S]);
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
        if (Allow(*A[I].second, *B[I].second)) {
          A[I].second->Partner = B[I].second;
          B[I].second->Partner = A[I].second;
        }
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
  FunctionRef Ref;
  FileItem *File;
  size_t Stable; ///< Of its stable name.
  /// Whether an unrelated function of another file can have its name.
  bool Static;
  FunctionItem *Partner = nullptr;
};

class Matcher {
public:
  Matcher(const Build &Old, const Build &New) {
    add(OldSide, Old);
    add(NewSide, New);
  }
  std::vector<Change> run();

private:
  void add(Side S, const Build &B);
  void findLandmarks();
  void pairFiles();

  Pairing<FileItem> Files;
  Pairing<FunctionItem> Functions;
};

} // namespace

static bool isStatic(const Summary &F) {
  return F.Link == Linkage::Local || isPromoted(F.Name);
}

std::string nameToMatch(const Summary &F) {
  std::string Name = stableName(F.Name);
  return isStatic(F) ? withoutNumber(Name).str() : Name;
}

void Matcher::add(Side S, const Build &B) {
  DenseMap<const Origin *, size_t> FileIndex;
  for (FunctionRef F : B.Functions)
    if (FileIndex.try_emplace(F.From, Files.Items[S].size()).second)
      Files.Items[S].push_back({F.From});
  Functions.Items[S].reserve(B.Functions.size());
  for (FunctionRef F : B.Functions) {
    // A Rust name holds its crate and module, wherever the code ends up.
    bool Static = isStatic(*F) && !isRustSymbol(F->Name);
    std::string Name = nameToMatch(*F);
    Functions.Items[S].push_back(
        {F, &Files.Items[S][FileIndex[F.From]], hash_value(Name), Static});
  }
}

/// The last \p N parts of \p Path; empty if it has fewer.
static StringRef lastParts(StringRef Path, unsigned N) {
  size_t At = Path.size();
  for (; N && At != StringRef::npos; --N)
    At = Path.rfind('/', At);
  return N ? "" : Path.substr(At + 1);
}

void Matcher::findLandmarks() {
  // Halved, to stay clear of the keys that DenseMap reserves.
  DenseMap<size_t, std::array<unsigned, 2>> Uses;
  for (Side S : {OldSide, NewSide})
    for (FunctionItem &F : Functions.Items[S])
      ++Uses[F.Stable / 2][S];
  for (Side S : {OldSide, NewSide})
    for (FunctionItem &F : Functions.Items[S])
      if (Uses[F.Stable / 2] == std::array{1u, 1u})
        F.File->Landmark =
            std::min(F.File->Landmark.value_or(SIZE_MAX), F.Stable);
}

void Matcher::pairFiles() {
  findLandmarks();
  unsigned LongestPath = 0;
  for (Side S : {OldSide, NewSide}) {
    for (FunctionItem &F : Functions.Items[S]) {
      F.File->Content += hash_combine(F.Stable, F.Ref->Instructions);
      // Which file holds the copy of an inline function is arbitrary.
      if (F.Partner && F.Ref->Link != Linkage::Mergeable)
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
        Key More = Evidence(File);
        return Tail.empty() || !More ? Key() : Key(hash_combine(Tail, *More));
      };
    };
    // "#2" only says in which order modules were met.
    Files.round(Unique, By([](FileItem &File) {
                  StringRef Variant = File.From->Variant;
                  return Variant.contains('#') ? Key()
                                               : Key(hash_value(Variant));
                }));
    Files.round(Unique, By([](FileItem &File) { return Key(File.Content); }));
    // Every program of a full LTO build is "ld-temp.o", and exports only main.
    Files.round(Unique, By([](FileItem &File) { return File.Landmark; }));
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

std::vector<Change> Matcher::run() {
  // An unnamed function's number shifts when one before it goes.
  auto Symbol = [](FunctionItem &F) {
    return isNumbered(F.Ref->Name) ? Key() : Key(hash_value(F.Ref->Name));
  };
  auto Content = [](Difference Least) {
    return [=](FunctionItem &F) -> Key {
      return hash_combine(F.Stable, hashState(*F.Ref, Least));
    };
  };
  auto SameIR = Content(Difference::Code),
       SameCounts = Content(Difference::Counts);
  // The number in a static's name can shift, and in a linked module so can
  // which of them has none. Then the content is the better evidence.
  auto FirmSymbol = [&](FunctionItem &F) {
    bool CanShift = F.Ref.From->LTOStage == Stage::Link ||
                    withoutNumber(F.Ref->Name) != F.Ref->Name;
    return F.Static && CanShift ? Key() : Symbol(F);
  };
  auto Name = [](FunctionItem &F) { return Key(F.Stable); };
  auto IfGlobal = [](auto KeyOf) {
    return [=](FunctionItem &F) { return F.Static ? Key() : KeyOf(F); };
  };
  auto InFile = [](auto KeyOf) {
    return [=](FunctionItem &F) {
      Key K = F.File->Partner ? KeyOf(F) : Key();
      return K ? Key(hash_combine(F.File->pair(), *K)) : K;
    };
  };

  Functions.round(Unique, IfGlobal(Symbol));
  pairFiles();
  Functions.round(Unique, InFile(FirmSymbol));
  Functions.round(Alike, InFile(SameIR));
  Functions.round(Alike, InFile(SameCounts));
  Functions.round(Unique, InFile(Symbol));
  Functions.round(Alike, IfGlobal(SameIR));
  Functions.round(Alike, IfGlobal(SameCounts));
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

  std::vector<Change> Result;
  Result.reserve(Functions.Items[NewSide].size());
  for (FunctionItem &F : Functions.Items[NewSide]) {
    Result.emplace_back().After = F.Ref;
    if (F.Partner)
      Result.back().Before = F.Partner->Ref;
  }
  for (FunctionItem &F : Functions.Items[OldSide])
    if (!F.Partner)
      Result.emplace_back().Before = F.Ref;
  return Result;
}

std::vector<Change> matchFunctions(const Build &Old, const Build &New) {
  return Matcher(Old, New).run();
}

} // namespace irsummary
