//===- Ledger.cpp - Each function's counts, from pass to pass -------------===//

#include "Passes/Ledger.h"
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
    if (Last)
      Owner.note(*this, Name, &*Last, nullptr);
    Owner.Numbers.erase(Name);
    Owner.Entries.erase(static_cast<const Function *>(getValPtr()));
  }

  Ledger &Owner;
  std::string Name; ///< Empty until it is seen with a body.
  /// Empty if it has no body or the filter rejects it.
  std::optional<Counts> Last;
  std::optional<PassRun> Deferred;
  unsigned ReviewsAsCaller = 0;
  bool InlineOnly = false;
};

Ledger::Ledger(FunctionFilter &Filter, Sink Emit)
    : Filter(Filter), Emit(std::move(Emit)) {}
Ledger::~Ledger() = default;

Ledger::Entry &Ledger::entryOf(const Function &F) {
  std::unique_ptr<Entry> &Slot = Entries[&F];
  if (!Slot)
    Slot = std::make_unique<Entry>(F, *this);
  return *Slot;
}

Metrics Ledger::open(const Function &F) {
  review(F);
  Pending = 0;
  const std::optional<Counts> &Last = entryOf(F).Last;
  return Last && !F.hasAvailableExternallyLinkage() ? Metrics(*Last)
                                                    : Metrics();
}

void Ledger::clear() {
  Entries.clear();
  Numbers.clear();
}

/// An unnamed function keeps the number that it was first seen with, so a new
/// one may find its own number taken.
std::string Ledger::claimName(const Function &F) {
  std::string Name = Engine.symbolOf(F);
  while (!F.hasName() && !Numbers.insert(Name).second)
    Name = "@" + utostr(SpareNumber++);
  return Name;
}

void Ledger::review(const Function &F, bool Recount) {
  Entry &E = entryOf(F);
  // Dropping a body resets the linkage.
  if (!F.empty())
    E.InlineOnly = F.hasAvailableExternallyLinkage();
  bool SameName = F.hasName() ? F.getName() == E.Name : isNumbered(E.Name);
  if (!F.empty() && SameName) {
    if (!Recount || !E.Last)
      return;
    Engine.count(F, Now);
    if (!(Now == *E.Last)) {
      note(E, E.Name, &*E.Last, &Now);
      *E.Last = Now;
    }
    return;
  }

  Numbers.erase(E.Name);
  std::string OldName = std::exchange(E.Name, F.empty() ? "" : claimName(F));
  if (E.Last)
    note(E, OldName, &*E.Last, nullptr, E.Name);
  E.Last.reset();
  if (!F.empty() && Filter.select(E.Name)) {
    Engine.count(F, E.Last.emplace());
    note(E, E.Name, nullptr, &*E.Last, OldName);
  }
}

void Ledger::note(const Entry &E, StringRef Name, const Counts *Before,
                  const Counts *After, StringRef OtherName) {
  if (Pending == Steps.size())
    Steps.emplace_back();
  Step &S = Steps[Pending++];
  S.InlineOnly = E.InlineOnly;
  S.Name.assign(Name.begin(), Name.end());
  S.OtherName.assign(OtherName.begin(), OtherName.end());
  S.Before = Before ? std::optional<Metrics>(*Before) : std::nullopt;
  S.After = After ? std::optional<Metrics>(*After) : std::nullopt;
  const OpcodeCounts None;
  addOpcodes(S.OpcodeChanges, After ? After->Opcodes : None,
             Before ? Before->Opcodes : None, -1);
}

/// Passes that change a signature build a new function under the old name. To
/// the user that is one function, changed or not. Leaves the other step empty.
static void mergeReplacements(MutableArrayRef<Step> Steps) {
  StringMap<Step *> Ended;
  for (Step &S : Steps)
    if (!S.After)
      Ended[S.Name] = &S;
  StringSet<> Replaced;
  for (Step &S : Steps)
    if (Step *Old = S.Before || !S.After ? nullptr : Ended.lookup(S.Name)) {
      S.Before = std::exchange(Old->Before, std::nullopt);
      S.OpcodeChanges =
          addOpcodes(S.OpcodeChanges, std::exchange(Old->OpcodeChanges, {}));
      Replaced.insert(S.Name);
    }
  // A name that lives on was neither given up nor taken.
  for (Step &S : Steps)
    if (Replaced.count(S.Name) || Replaced.count(S.OtherName))
      S.OtherName.clear();
}

void Ledger::settleFrom(size_t First, const PassRun &Run) {
  auto Noted = MutableArrayRef<Step>(Steps).slice(First, Pending - First);
  if (Noted.size() > 1)
    mergeReplacements(Noted);
  for (Step &S : Noted) {
    if (S.Before == S.After && S.OpcodeChanges.empty())
      continue;
    S.Run = Run.Number;
    S.Pass.assign(Run.Pass.begin(), Run.Pass.end());
    S.PassClass.assign(Run.Class.begin(), Run.Class.end());
    Emit(S);
  }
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
