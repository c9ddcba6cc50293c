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
      Owner.Events.push_back({Name, std::move(Last), {}, ""});
    Owner.Numbers.erase(Name);
    Owner.Entries.erase(static_cast<const Function *>(getValPtr()));
  }

  Ledger &Owner;
  std::string Name; ///< Empty until it is seen with a body.
  /// Empty if it has no body or the filter rejects it.
  std::optional<Counts> Last;
  std::optional<PassRun> Deferred;
  unsigned ReviewsAsCaller = 0;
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
  Events.clear();
  const std::optional<Counts> &Last = entryOf(F).Last;
  return Last ? Metrics(*Last) : Metrics();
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
  bool SameName = F.hasName() ? F.getName() == E.Name : isNumbered(E.Name);
  if (!F.empty() && SameName) {
    if (!Recount || !E.Last)
      return;
    Engine.count(F, Now);
    if (!(Now == *E.Last))
      Events.push_back({E.Name, std::exchange(E.Last, Now), Now, ""});
    return;
  }

  Numbers.erase(E.Name);
  std::string OldName = std::exchange(E.Name, F.empty() ? "" : claimName(F));
  if (E.Last)
    Events.push_back(
        {OldName, std::exchange(E.Last, std::nullopt), {}, E.Name});
  if (!F.empty() && Filter.select(E.Name)) {
    Engine.count(F, E.Last.emplace());
    Events.push_back({E.Name, {}, E.Last, OldName});
  }
}

/// Passes that change a signature build a new function under the old name. To
/// the user that is one function, changed or not.
void Ledger::mergeReplacements() {
  StringMap<Event *> Ended;
  for (Event &E : Events)
    if (!E.After)
      Ended[E.Name] = &E;
  StringSet<> Replaced;
  for (Event &E : Events)
    if (Event *Old = E.Before || !E.After ? nullptr : Ended.lookup(E.Name)) {
      E.Before = std::exchange(Old->Before, std::nullopt);
      Replaced.insert(E.Name);
    }
  // A name that lives on was neither given up nor taken.
  for (Event &E : Events)
    if (Replaced.count(E.Name) || Replaced.count(E.OtherName))
      E.OtherName.clear();
  erase_if(Events, [](const Event &E) { return E.Before == E.After; });
}

void Ledger::settle(const PassRun &Run) {
  if (Events.size() > 1)
    mergeReplacements();
  for (Event &E : Events) {
    const OpcodeCounts None;
    Emit({Run.Number, Run.Pass.str(), Run.Class.str(), std::move(E.Name),
          E.Before, E.After,
          addOpcodes(E.After ? E.After->Opcodes : None,
                     E.Before ? E.Before->Opcodes : None, -1),
          std::move(E.OtherName)});
  }
  Events.clear();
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
    std::vector<Event> Others = std::exchange(Events, {});
    review(F);
    settle(*Run);
    Events = std::move(Others);
  }
}

} // namespace irsummary
