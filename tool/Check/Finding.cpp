//===- Finding.cpp - One thing that check has found -----------------------===//

#include "Check/Finding.h"
#include "Check/Rules.h"
#include "Support/Symbols.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <map>
#include <set>

using namespace llvm;

namespace irsummary {

std::string Place::str() const {
  return joinParts({printable(File), Line ? utostr(Line) : "",
                    Line && Column ? utostr(Column) : ""},
                   ":");
}

/// The shortest name for \p Symbol that FunctionFilter takes, and that the next
/// build will not change.
static std::string patternFor(StringRef Symbol) {
  for (const std::string &Name : {templateName(Symbol), qualifiedName(Symbol)})
    if (!Name.empty())
      return withoutABITags(Name);
  return isNumbered(Symbol) ? Symbol.str()
                            : withoutNumber(stableName(Symbol)).str();
}

std::string Finding::allowLine() const {
  std::string Name = !Function.After ? ScopedRule::TotalPattern.str()
                     : AlsoIn.empty() && !IsInlined
                         ? patternFor(Function.After->Name)
                         : patternFor(Cause);
  return printable(Name + " allow " + Rule);
}

static bool isLibraryFile(StringRef File, StringRef Module) {
  // Rust's standard library is named from its own root.
  if (!sys::path::is_absolute(File))
    return startsWith(File, "library/") && !startsWith(Module, "library/");
  // A project that is compiled by absolute paths shares their start.
  size_t Start = File.find('/', File.find('/', 1) + 1);
  return !startsWith(Module, File.take_front(Start)) ||
         File.contains("/.cargo/");
}

/// Null if no part of \p At has a line.
static const Position *ownPosition(FunctionRef F, const Location &At) {
  const Position *Found = nullptr;
  for (const Position &P : At)
    if (P.Line) {
      Found = &P;
      if (!isLibraryFile(F->Source->fileOf(P), F.From->Module))
        break;
    }
  return Found;
}

Place placeOf(FunctionRef F, const Location &At) {
  if (!F->Source || !F->Source->hasLocations())
    return {F.From->Module};
  const Position *Own = ownPosition(F, At);
  Position P = Own ? *Own : F->Source->Start;
  return {F->Source->fileOf(P), P.Line, P.Column};
}

Finding findingIn(const Change &C, StringRef Rule, StringRef Metric) {
  Finding F{C, Rule.str()};
  F.At = placeOf(C.After, {});
  F.What = cantFail(Measure::parse(Metric));
  F.Cause = C.After->Name;
  return F;
}

/// The inlined function that \p P lies in: the last to start before it.
static const SourceMap::Inlined *inlineeAt(const SourceMap &Map, Position P) {
  const SourceMap::Inlined *Found = nullptr;
  for (const SourceMap::Inlined &Entry : Map.Inlinees)
    if (Entry.At.File == P.File && Entry.At.Line <= P.Line &&
        (!Found || Entry.At.Line > Found->At.Line))
      Found = &Entry;
  return Found;
}

void moveTo(Finding &F, const Location &At) {
  FunctionRef In = F.Function.After;
  const Position *Own = ownPosition(In, At);
  if (!Own)
    return;
  F.At = placeOf(In, At);
  if (Own != &At.back()) {
    const SourceMap::Inlined *Entry = inlineeAt(*In->Source, *Own);
    if (!Entry || Entry->Symbol.empty())
      return;
    F.Cause = Entry->Symbol;
    F.IsInlined = true;
    if (At.back().Line)
      F.Notes.push_back({placeOf(In, {At.back()}), "inlined here"});
  }
  F.CauseKey = F.At.str() + " in " + patternFor(F.Cause);
}

const SourceMap::Operation *
findNewOperation(const Change &C,
                 function_ref<bool(const SourceMap::Operation &)> Fits,
                 ArrayRef<unsigned> LikelyLoops) {
  using Operation = SourceMap::Operation;
  auto OperationsOf = [](const SourceMap &Map) {
    return concat<const Operation>(Map.Calls, Map.OtherOperations);
  };
  if (!C.After->Source)
    return nullptr;
  std::vector<const Operation *> Left;
  for (const Operation &Op : OperationsOf(*C.After->Source))
    if (Fits(Op))
      Left.push_back(&Op);
  if (Left.empty())
    return nullptr;

  // An edit shifts the lines below it, but seldom their columns. So set aside
  // what is in the same place as before, and then what is in the same column.
  const SourceMap *Old = C.Before ? C.Before->Source.get() : nullptr;
  std::set<const Operation *> Matched;
  for (bool ByLine : {true, false}) {
    auto KeyOf = [&](const SourceMap &Map, const Operation &Op) {
      Position Inner = Op.At.empty() ? Position() : Op.At.front(),
               Outer = Op.At.empty() ? Position() : Op.At.back();
      return std::tuple(Op.Kind, symbolKey(Op.Callee), Op.InLoop, Inner.Column,
                        Outer.Column, ByLine ? Outer.Line - Map.Start.Line : 0);
    };
    std::multimap<decltype(KeyOf(*Old, *Left[0])), const Operation *> Olds;
    if (Old)
      for (const Operation &Op : OperationsOf(*Old))
        if (!Matched.count(&Op))
          Olds.emplace(KeyOf(*Old, Op), &Op);
    std::vector<const Operation *> Fresh;
    for (const Operation *Op : Left)
      if (auto It = Olds.find(KeyOf(*C.After->Source, *Op)); It == Olds.end())
        Fresh.push_back(Op);
      else
        Matched.insert(Olds.extract(It).mapped());
    if (!Fresh.empty())
      Left = std::move(Fresh);
  }
  auto Rank = [&](const Operation *Op) {
    return std::tuple(!overlap(Op->Loops, LikelyLoops), !Op->InLoop,
                      Op->At.empty() || !Op->At.front().Line);
  };
  return *std::min_element(Left.begin(), Left.end(),
                           [&](auto *A, auto *B) { return Rank(A) < Rank(B); });
}

} // namespace irsummary
