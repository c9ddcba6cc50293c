//===- Cells.cpp - The pieces that views make their tables from -----------===//

#include "Report/Cells.h"
#include "Compare/Build.h"
#include "Report/Shorten.h"
#include "Support/RustNames.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;

namespace irsummary {

std::string fromTo(int64_t Before, int64_t After) {
  return Before == After ? itostr(After)
                         : itostr(Before) + " -> " + itostr(After);
}

std::string percentChange(int64_t Before, int64_t After) {
  if (Before == 0 || Before == After)
    return "";
  double Share = double(After - Before) / double(Before);
  return (Share > 0 ? "+" : "") + percent(Share, std::abs(Share) < 0.1 ? 1 : 0);
}

std::string describeOpcodes(OpcodeCounts Changes, size_t Most) {
  llvm::stable_sort(Changes, [](const OpcodeCount &A, const OpcodeCount &B) {
    return std::abs(A.Count) > std::abs(B.Count);
  });
  std::vector<std::string> Parts;
  for (const OpcodeCount &Op : ArrayRef<OpcodeCount>(Changes).take_front(Most))
    Parts.push_back(Op.Name.str() + " " + withSign(Op.Count));
  return join(Parts, " ");
}

StringRef describeDepth(Difference D) {
  return D == Difference::Code    ? "same counts, other code"
         : D == Difference::Hints ? "hints only"
                                  : "";
}

std::string describeCallees(ArrayRef<std::string> Gained,
                            ArrayRef<std::string> Lost) {
  constexpr size_t Width = 40;
  if (!Gained.empty())
    return "now calls " + cutEnd(displayName(Gained.front()), Width);
  if (!Lost.empty())
    return "no longer calls " + cutEnd(displayName(Lost.front()), Width);
  return "";
}

void addCalleeLines(Table &T, const Change &C) {
  for (const std::string &Callee : C.calleesGained())
    T.Footer.push_back({"now calls ", displayName(Callee)});
  for (const std::string &Callee : C.calleesLost())
    T.Footer.push_back({"no longer calls ", displayName(Callee)});
}

std::vector<Measure> companionsOf(const Measure &RankedBy,
                                  ArrayRef<StringRef> Keys) {
  std::vector<Measure> Result;
  for (StringRef Key : Keys)
    if (Key != RankedBy.key())
      Result.push_back(cantFail(Measure::parse(Key)));
  return Result;
}

/// The part of \p Symbol where it first differs from \p Other, such as the "C2"
/// of a constructor or the start of a Rust hash.
static std::string distinguish(StringRef Symbol, StringRef Other) {
  size_t At = commonPrefix(Symbol, Other);
  return "symbol *" + printable(Symbol.substr(At - (At != 0), 6)) + "*";
}

std::vector<std::string> tellSymbolsApart(ArrayRef<StringRef> Symbols,
                                          ArrayRef<std::string> Names) {
  StringMap<std::set<StringRef>> Namesakes;
  for (auto [Symbol, Name] : zip(Symbols, Names))
    if (Symbol != Name)
      Namesakes[Name].insert(Symbol);
  std::vector<std::string> Remarks(Symbols.size());
  for (auto [Symbol, Name, Remark] : zip(Symbols, Names, Remarks))
    if (auto It = Namesakes.find(Name);
        It != Namesakes.end() && It->second.size() > 1)
      Remark = distinguish(Symbol, Symbol == *It->second.begin()
                                       ? *It->second.rbegin()
                                       : *It->second.begin());
  return Remarks;
}

/// The file of \p F, without the folders that it shares with all \p Namesakes.
static std::string fileAmong(FunctionRef F, ArrayRef<size_t> Namesakes,
                             ArrayRef<FunctionRef> Functions) {
  StringRef Shared = F.From->Module;
  // The ends of a sorted list differ the soonest.
  for (size_t I : {Namesakes.front(), Namesakes.back()})
    Shared = Shared.take_front(commonPrefix(Shared, Functions[I].From->Module));
  return printable(fullName(*F.From).substr(Shared.rfind('/') + 1));
}

std::vector<FunctionLabel> labelFunctions(ArrayRef<FunctionRef> Functions) {
  std::vector<FunctionLabel> Labels;
  StringMap<SmallVector<size_t, 1>> Namesakes;
  for (FunctionRef F : Functions) {
    Labels.push_back({displayName(F.name()), ""});
    Namesakes[Labels.back().Name].push_back(Labels.size() - 1);
  }
  for (auto &Entry : Namesakes)
    llvm::stable_sort(Entry.second, [&](size_t A, size_t B) {
      return Functions[A].From->Module < Functions[B].From->Module;
    });
  bool OneFile = all_of(Functions, [&](FunctionRef F) {
    return F.From->Module == Functions.front().From->Module;
  });
  for (auto [F, Label] : zip(Functions, Labels)) {
    ArrayRef<size_t> Group = Namesakes[Label.Name];
    FunctionRef Other = Functions[Group.front()];
    if (Other.identity() == F.identity())
      Other = Functions[Group.back()];
    if (Other.name() != F.name())
      Label.Remark = distinguish(F.name(), Other.name());
    else if (Group.size() > 1)
      Label.Remark = fileAmong(F, Group, Functions);
    else if (!OneFile && F.linkage() == Linkage::Local &&
             !isRustSymbol(F.name()))
      Label.Remark = printable(sys::path::filename(F.From->Module));
  }
  return Labels;
}

} // namespace irsummary
