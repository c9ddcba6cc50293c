//===- SourceReader.cpp - The source map of a saved record ----------------===//

#include "Input/SourceReader.h"

using namespace llvm;

namespace irsummary {

static Rationale readRationale(Field F) {
  auto Figure = [](Field N) {
    return N.present() ? std::optional<int>(N.number(INT32_MIN)) : std::nullopt;
  };
  return {F["reason"].nameIfAny(), Figure(F["cost"]), Figure(F["threshold"]),
          F["cost_is_partial"].flag()};
}

SourceMap readSource(Field F) {
  auto Each = [](Field List, auto Read) {
    std::vector<decltype(Read(List))> Items;
    if (List.present())
      List.forEach([&](Field Item) { Items.push_back(Read(Item)); });
    return Items;
  };
  SourceMap Map;
  Map.Files = Each(F["files"], [](Field File) {
    return SourceMap::File{File["name"].name(), File["path"].nameIfAny(),
                           File["checksum"].nameIfAny()};
  });
  F["files"].require(!Map.Files.empty());
  auto Triple = [&](Field T) {
    return Position{T.at(0).index(Map.Files.size()), T.at(1).line(),
                    T.at(2).numberOr(0)};
  };
  auto Start = [&](Field Of) {
    return Position{Of["file"].index(Map.Files.size()), Of["line"].line()};
  };
  auto Number = [](Field N) { return N.numberOr(0); };
  Map.Start = Start(F);
  Map.HasRemarks = F["has_remarks"].flag();
  Map.Lines = Each(F["lines"], [&](Field T) {
    auto [File, Line, Count] = Triple(T);
    return SourceMap::LineCount{File, Line, Count};
  });
  Map.Inlinees = Each(F["inlined"], [&](Field Entry) {
    return SourceMap::Inlined{Entry["name"].name(),
                              Start(Entry),
                              Entry["copies"].numberOr(0),
                              Entry["instructions"].numberOr(0),
                              Entry["with_inlined"].numberOr(0),
                              readRationale(Entry)};
  });
  Map.Loops = Each(F["loops"], [&](Field L) {
    return SourceMap::Loop{
        Each(L["at"], Triple),  L["kind"].choice<LoopKind>(LoopKindNames),
        L["lanes"].numberOr(0), L["scalable"].flag(),
        readRationale(L),       Each(L["work"], Number)};
  });
  auto Operation = [&](Field Op) {
    Cost Kind = Op["kind"].present()     ? Op["kind"].choice<Cost>(CostNames)
                : Op["panic"].flag()     ? Cost::Panic
                : Op["callee"].present() ? Cost::Call
                                         : Cost::IndirectCall;
    return SourceMap::Operation{Each(Op["at"], Triple),
                                Op["callee"].nameIfAny(),
                                Op["copies"].numberOr(0),
                                Op["in_loop"].flag(),
                                Kind,
                                readRationale(Op),
                                Each(Op["work"], Number)};
  };
  Map.Calls = Each(F["calls"], Operation);
  Map.OtherOperations = Each(F["operations"], Operation);
  Map.Blocks = Each(F["block_lines"], [&](Field T) {
    return SourceMap::LineRange{T.at(0).index(Map.Files.size()), T.at(1).line(),
                                T.at(2).line()};
  });
  Map.Positions = Each(F["positions"], Triple);
  return Map;
}

} // namespace irsummary
