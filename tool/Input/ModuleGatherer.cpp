//===- ModuleGatherer.cpp - Gathering records into modules ----------------===//

#include "Input/ModuleGatherer.h"

using namespace llvm;

namespace irsummary {

template <typename ModuleT>
ModuleT &ModuleGatherer::moduleIn(std::vector<ModuleT> &Modules, Newest &Group,
                                  bool StartNew) {
  if (StartNew || !Group.Index) {
    Group.Index = Modules.size();
    Group.Places.shrink_and_clear();
    static_cast<Origin &>(Modules.emplace_back()) = From;
  }
  return Modules[*Group.Index];
}

ModuleTrace &ModuleGatherer::trace() {
  // In schema 1, only the totals show where one trace ends.
  bool HasEnded = moduleIn(Result.Traces, Current->Steps).Totals.has_value();
  return moduleIn(Result.Traces, Current->Steps, /*StartNew=*/HasEnded);
}

void ModuleGatherer::add(Origin Next) {
  if (Current && Current->Functions.isIdle() && Current->Changes.isIdle() &&
      Current->Steps.isIdle())
    ByOrigin.erase(Entry);
  From = std::move(Next);
  Entry = ByOrigin
              .try_emplace({From.Module, From.Variant, From.Label, From.Ordinal,
                            From.LTOStage, From.Schema})
              .first;
  Current = &Entry->second;
}

void ModuleGatherer::add(BoundaryRecord Boundary) {
  auto Cross = [&](auto &Modules, Newest &Group) {
    if (Boundary.Opens)
      moduleIn(Modules, Group, /*StartNew=*/true);
    Group.Unended += Boundary.Opens ? 1 : -1;
  };
  if (Boundary.Holds == RecordGroup::Changes)
    return Cross(Result.Changes, Current->Changes);
  if (Boundary.Holds == RecordGroup::Steps)
    return Cross(Result.Traces, Current->Steps);
  Cross(Result.Modules, Current->Functions);
  if (Newest &Group = Current->Functions; !Group.Unended && Group.Index) {
    Result.Modules[*Group.Index].Functions.shrink_to_fit();
    Group = Newest();
  }
}

void ModuleGatherer::add(LinkedRecord Linked) {
  moduleIn(Result.Modules, Current->Functions).Linked =
      std::move(Linked.Symbols);
}

void ModuleGatherer::add(const FunctionRecord &F) {
  // The functions that follow a module's steps are the result of that trace.
  if (F.Function && Wanted.Level.Structure && Current->Steps.Index)
    Result.Traces[*Current->Steps.Index].Result.push_back(F.Function);

  Newest &Group = Current->Functions;
  ModuleSummary *M = &moduleIn(Result.Modules, Group);
  unsigned Place = M->Functions.size();
  // A name that comes twice starts another build of the module, as in files
  // without "module" records that were concatenated. But each codegen unit of a
  // crate can have its own copy of a function.
  if (M->Crate.empty() && (F.Function || Group.Unended <= 0)) {
    // Halved, to stay clear of the keys that DenseMap reserves.
    uint64_t Key = F.NameHash / 2;
    if (!F.Again && Group.Places.count(Key)) {
      M = &moduleIn(Result.Modules, Group, /*StartNew=*/true);
      Place = 0;
    }
    Place = Group.Places.try_emplace(Key, Place).first->second;
  }
  if (!F.Function)
    M->Omitted += F.Omitted;
  else if (Place < M->Functions.size())
    M->Functions[Place] = F.Function;
  else
    M->Functions.push_back(F.Function);
}

void ModuleGatherer::add(ChangeRecord C) {
  ModuleChange &M = moduleIn(Result.Changes, Current->Changes);
  if (C.Before)
    M.Before.push_back(C.Before);
  if (C.After)
    M.After.push_back(C.After);
}

void ModuleGatherer::add(Step S) {
  // The last step always stays, to tell how far a trace got if it stops short.
  ModuleTrace &Trace = trace();
  if (Trace.Steps.empty())
    return Trace.Steps.push_back(std::move(S));
  Step &Last = Trace.Steps.back();
  const auto &[Pass, DigestBy] = *Wanted.Steps;
  bool IsWanted =
      (Pass.empty() || Last.Pass == Pass) && Filter.select(Last.Name);
  if (IsWanted && !DigestBy)
    return Trace.Steps.push_back(std::move(S));
  if (IsWanted)
    (Trace.Digest ? *Trace.Digest : Trace.Digest.emplace(*DigestBy))
        .add(Last, Trace);
  Trace.Omitted.add(Last);
  Last = std::move(S);
}

void ModuleGatherer::add(PipelineTotals T) {
  T.Declines = std::exchange(Declines, {});
  T.Times = std::exchange(Times, {});
  trace().Totals = std::move(T);
}

void ModuleGatherer::add(std::vector<Record> &Records) {
  for (Record &R : Records)
    std::visit([&](auto &Content) { add(std::move(Content)); }, R);
}

std::vector<std::string> ModuleGatherer::describeCuts() const {
  std::vector<std::string> Cuts;
  for (const auto &[Key, Of] : ByOrigin)
    for (int Unended : {Of.Functions.Unended, Of.Changes.Unended})
      if (Unended)
        Cuts.push_back("the records of " + std::get<0>(Key) + " are cut off: " +
                       (Unended > 0 ? "no 'end' record follows them"
                                    : "no 'module' record starts them"));
  return Cuts;
}

} // namespace irsummary
