//===- Groups.cpp - Functions ranked and rolled up ------------------------===//

#include "Compare/Groups.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

std::vector<FunctionRef> rankFunctions(const Build &B, const Measure &By) {
  std::vector<std::pair<int64_t, FunctionRef>> Sized;
  Sized.reserve(B.Functions.size());
  for (FunctionRef F : B.Functions)
    Sized.emplace_back(By.of(*F), F);
  llvm::stable_sort(Sized, [](const auto &X, const auto &Y) {
    return std::tie(Y.first, X.second->Name, X.second.From->Module) <
           std::tie(X.first, Y.second->Name, Y.second.From->Module);
  });
  auto Ranked = make_second_range(Sized);
  return {Ranked.begin(), Ranked.end()};
}

std::vector<Group> groupFunctions(const Build &B, Grouping How,
                                  const Measure &By) {
  assert(How != Grouping::Function && "use rankFunctions");
  StringMap<Group> Groups;
  auto Add = [&](StringRef Name, const Counts &C) {
    Group &G = Groups[Name];
    ++G.Functions;
    G.Total += C;
  };
  StringMap<SmallPtrSet<const Origin *, 2>> Namesakes;
  if (How == Grouping::File)
    for (FunctionRef F : B.Functions)
      Namesakes[F.From->Module].insert(F.From);
  for (FunctionRef F : B.Functions) {
    if (How == Grouping::Template) {
      std::string Template = templateName(F->Name);
      Add(Template.empty() ? displayName(F->Name) : Template, *F);
    } else if (How == Grouping::File) {
      bool Alone = Namesakes[F.From->Module].size() == 1;
      Add(Alone ? F.From->displayName() : fullName(*F.From), *F);
    } else {
      for (const OpcodeCount &Op : F->Opcodes) {
        Counts One;
        One.Instructions = Op.Count;
        Add(Op.Name, One);
      }
    }
  }

  std::vector<Group> Result;
  for (auto &Entry : Groups) {
    Result.push_back(std::move(Entry.second));
    Result.back().Name = printable(Entry.first());
  }
  llvm::sort(Result, [&](const Group &X, const Group &Y) {
    int64_t SizeX = By.of(X.Total), SizeY = By.of(Y.Total);
    return std::tie(SizeY, X.Name) < std::tie(SizeX, Y.Name);
  });
  return Result;
}

} // namespace irsummary
