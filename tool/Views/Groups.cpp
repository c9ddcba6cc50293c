//===- Groups.cpp - Functions rolled up by template, file or opcode -------===//

#include "Views/Groups.h"
#include "Report/RecordLine.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;

namespace irsummary {

static void byTemplate(const Build &B, Grouping::Adder Add) {
  for (FunctionRef F : B.Functions) {
    std::string Template = templateName(F->Name);
    Add(Template.empty() ? displayName(F->Name) : Template, *F);
  }
}

static void byFile(const Build &B, Grouping::Adder Add) {
  StringMap<SmallPtrSet<const Origin *, 2>> Namesakes;
  for (FunctionRef F : B.Functions)
    Namesakes[F.From->Module].insert(F.From);
  for (FunctionRef F : B.Functions) {
    bool Alone = Namesakes[F.From->Module].size() == 1;
    Add(Alone ? F.From->displayName() : fullName(*F.From), *F);
  }
}

static void byOpcode(const Build &B, Grouping::Adder Add) {
  Counts Share;
  for (FunctionRef F : B.Functions)
    for (const OpcodeCount &Op : F->Opcodes) {
      Share.Schema = F->Schema;
      Share.Instructions = Op.Count;
      Add(Op.Name, Share);
    }
}

ArrayRef<Grouping> allGroupings() {
  static constexpr Grouping All[] = {
      {{"template", "copies"}, byTemplate},
      {{"file", "functions"}, byFile},
      {{"opcode", "functions", /*HoldsWholeFunctions=*/false}, byOpcode}};
  return All;
}

std::vector<Group> groupFunctions(const Build &B, const Grouping &How,
                                  const Measure &By) {
  StringMap<Group> Groups;
  How.Distribute(B, [&](StringRef Name, const Counts &Share) {
    Group &G = Groups[Name];
    ++G.Functions;
    G.Total += Share;
  });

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

Table groupTable(StringRef Title, const Build &B, const Grouping &How,
                 const Measure &By, ArrayRef<Group> Ranked, size_t Rows) {
  ArrayRef<Group> Shown = Ranked.take_front(Rows);
  Group Rest;
  for (const Group &G : Ranked.drop_front(Shown.size())) {
    Rest.Functions += G.Functions;
    Rest.Total += G.Total;
  }
  return sizeTable(Title, B, By, How.Kind, Shown, Ranked.size() - Shown.size(),
                   Rest);
}

void writeRecord(raw_ostream &OS, const Group &G, const Grouping &How) {
  RecordLine R(OS, "group", G.Total.Schema);
  R.attribute("by", How.Kind.Noun);
  R.attribute("name", StringRef(G.Name));
  R.attribute("functions", G.Functions);
  R.metrics("metrics", &G.Total);
  R.opcodes("opcodes", G.Total.Opcodes);
}

} // namespace irsummary
