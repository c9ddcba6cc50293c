//===- Ledger.cpp - Each function's state, from pass to pass --------------===//

#include "Passes/Ledger.h"
#include "Analysis/AddressHash.h"
#include "Compare/Hunks/ListingDiff.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/ValueHandle.h"

using namespace llvm;

namespace irsummary {

/// Leaves the ledger with its function, so that a new function at the same
/// address is not mistaken for it.
struct Ledger::Entry final : CallbackVH {
  Entry(const Function &F, Ledger &Owner) : CallbackVH(&F), Owner(Owner) {}

  void deleted() override {
    if (Last.Exists)
      Owner.note(*this, Name, &Last, nullptr);
    Owner.Numbers.erase(Name);
    Owner.Recent = nullptr;
    Owner.Entries.erase(static_cast<const Function *>(getValPtr()));
  }

  bool hasNameOf(const Function &F) const {
    return F.hasName() ? F.getName() == Name : isNumbered(Name);
  }
  const Value *function() const { return getValPtr(); }

  Ledger &Owner;
  StringRef Name; ///< Empty until it is seen with a body.
  /// Does not exist if it has no body or the filter rejects it.
  Sighting Last;
  std::optional<uint64_t> Addresses; ///< Since Last was measured.
  std::optional<PassRun> Deferred;
  unsigned ReviewsAsCaller = 0;
  bool InlineOnly = false;
};

Ledger::Ledger(StepSink Sink) : Sink(std::move(Sink)) {}
Ledger::~Ledger() = default;

Ledger::Entry &Ledger::entryOf(const Function &F) {
  if (Recent && Recent->function() == &F)
    return *Recent;
  std::unique_ptr<Entry> &Slot = Entries[&F];
  if (!Slot)
    Slot = std::make_unique<Entry>(F, *this);
  return *(Recent = Slot.get());
}

void Ledger::prepareGlance(const Function &F) {
  if (Entry &E = entryOf(F); E.Last.Exists && !E.Addresses)
    E.Addresses = hashAddresses(F);
}

bool Ledger::isRenamed(const Function &F) {
  auto It = F.empty() ? Entries.end() : Entries.find(&F);
  return It != Entries.end() && !It->second->Name.empty() &&
         !It->second->hasNameOf(F);
}

Ledger::Identity Ledger::identify(const Function &F) {
  const Entry &E = entryOf(F);
  return {E.Name, E.Last.State.Instructions, E.Last.State.Loops, E.Last.Exists};
}

Metrics Ledger::open(const Function &F) {
  review(F);
  Pending = 0;
  const Sighting &Last = entryOf(F).Last;
  return Last.Exists && !F.hasAvailableExternallyLinkage() ? Metrics(Last.State)
                                                           : Metrics();
}

void Ledger::clear() {
  Recent = nullptr;
  Entries.clear();
  Numbers.clear();
  forgetModule();
}

/// An unnamed function keeps the number that it was first seen with, so a new
/// one may find its own number taken.
StringRef Ledger::claimName(const Function &F) {
  if (F.hasName())
    return Names.save(F.getName());
  std::string Name = Engine.symbolOf(F);
  while (!Numbers.insert(Name).second)
    Name = "@" + utostr(SpareNumber++);
  return Names.save(Name);
}

void Ledger::measure(const Function &F, Sighting &Result) {
  Result.Exists = true;
  Engine.measure(F, Result.State);
  Result.Callees.assign(Engine.callees().begin(), Engine.callees().end());
}

void Ledger::list(const Function &F, Sighting &Result) {
  if (Sink.WantsHunks)
    Result.IR = Engine.list(F);
}

void Ledger::review(const Function &F, Look How) {
  Entry &E = entryOf(F);
  // Dropping a body resets the linkage.
  if (!F.empty())
    E.InlineOnly = F.hasAvailableExternallyLinkage();
  if (!F.empty() && E.hasNameOf(F)) {
    if (How == NameOnly || !E.Last.Exists ||
        (How == Glance && hashAddresses(F) == E.Addresses))
      return;
    E.Addresses.reset();
    measure(F, Now);
    if (!isSame(Now.State, E.Last.State)) {
      list(F, Now);
      note(E, E.Name, &E.Last, &Now);
      E.Last = Now;
    }
    return;
  }

  E.Addresses.reset();
  Numbers.erase(E.Name);
  StringRef OldName = std::exchange(E.Name, F.empty() ? "" : claimName(F));
  if (E.Last.Exists)
    note(E, OldName, &E.Last, nullptr, E.Name);
  E.Last.Exists = false;
  if (!F.empty() && Sink.Filter.select(E.Name)) {
    measure(F, E.Last);
    list(F, E.Last);
    note(E, E.Name, nullptr, &E.Last, OldName);
  }
}

void Ledger::note(const Entry &E, StringRef Name, const Sighting *Before,
                  const Sighting *After, StringRef OtherName) {
  if (Pending == Findings.size())
    Findings.emplace_back();
  Finding &Found = Findings[Pending++];
  const Sighting Absent;
  Found.InlineOnly = E.InlineOnly;
  Found.Name = Name;
  Found.OtherName = OtherName;
  Found.Before = Before ? *Before : Absent;
  Found.After = After ? *After : Absent;
}

/// Passes that change a signature build a new function under the old name. To
/// the user that is one function, so its end and its start become one finding.
void Ledger::mergeReplacements(size_t First) {
  auto Noted = MutableArrayRef<Finding>(Findings).slice(First, Pending - First);
  StringMap<Finding *> Ended;
  for (Finding &F : Noted)
    if (!F.After.Exists)
      Ended[F.Name] = &F;
  StringSet<> Replaced;
  for (Finding &F : Noted)
    if (Finding *Old = Ended.lookup(F.Name);
        Old && !F.Before.Exists && F.After.Exists) {
      std::swap(F.Before, Old->Before);
      Replaced.insert(F.Name);
    }
  // The name lives on, so this is no rename.
  for (Finding &F : Noted)
    if (Replaced.count(F.Name) || Replaced.count(F.OtherName))
      F.OtherName = "";
}

/// Sets \p Result to the symbols of \p A that are not among \p B.
static void subtract(ArrayRef<KeyedSymbol> A, ArrayRef<KeyedSymbol> B,
                     std::vector<std::string> &Result) {
  for (const KeyedSymbol &Callee : A) {
    B = B.drop_while([&](auto &Other) { return Other.Key < Callee.Key; });
    if (B.empty() || B.front().Key != Callee.Key)
      Result.push_back(Callee.Symbol.str());
  }
  llvm::sort(Result);
}

void Ledger::emit(const Finding &Found, const PassRun &Run) {
  const Sighting &Old = Found.Before, &New = Found.After;
  Step &S = Current;
  S.Differs = compare(Old.State, New.State);
  if (S.Differs == Difference::None ||
      (!Sink.Pass.empty() && Sink.Pass != Run.Pass))
    return;
  S.PrintBefore = Old.State.Print;
  S.PrintAfter = New.State.Print;
  S.Run = Run.Number;
  S.Pass.assign(Run.Pass.begin(), Run.Pass.end());
  S.PassClass.assign(Run.Class.begin(), Run.Class.end());
  S.Name.assign(Found.Name.begin(), Found.Name.end());
  S.OtherName.assign(Found.OtherName.begin(), Found.OtherName.end());
  S.InlineOnly = Found.InlineOnly;
  S.Before = Old.Exists ? std::optional<Metrics>(Old.State) : std::nullopt;
  S.After = New.Exists ? std::optional<Metrics>(New.State) : std::nullopt;
  addOpcodes(S.OpcodeChanges, New.State.Opcodes, Old.State.Opcodes, -1);
  S.CalleesGained.clear();
  S.CalleesLost.clear();
  if (Old.Exists && New.Exists &&
      Old.State.CalleeHash != New.State.CalleeHash) {
    subtract(New.Callees, Old.Callees, S.CalleesGained);
    subtract(Old.Callees, New.Callees, S.CalleesLost);
  }
  S.Hunks =
      Old.IR && New.IR ? diffListings(*Old.IR, *New.IR) : std::vector<Hunk>();
  Sink.Emit(S);
}

void Ledger::settleFrom(size_t First, const PassRun &Run) {
  assert(First <= Pending && "these findings were settled already");
  if (Pending - First > 1)
    mergeReplacements(First);
  for (size_t I = First; I != Pending; ++I)
    emit(Findings[I], Run);
  Pending = First;
}

void Ledger::reviewCaller(const Function &F, const PassRun &Run) {
  constexpr unsigned MostReviews = 32;
  Entry &E = entryOf(F);
  if (++E.ReviewsAsCaller <= MostReviews)
    return review(F);
  E.Deferred = E.Deferred.value_or(Run);
  EverDeferred = true;
}

void Ledger::collect(const Function &F) {
  if (!EverDeferred)
    return;
  if (std::optional<PassRun> Run =
          std::exchange(entryOf(F).Deferred, std::nullopt)) {
    size_t First = Pending;
    review(F);
    settleFrom(First, *Run);
  }
}

} // namespace irsummary
