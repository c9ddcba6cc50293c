//===- Callees.cpp - What the functions that are called are like ----------===//

#include "Check/Callees.h"
#include "Support/Hash.h"
#include "Support/Symbols.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace irsummary {

const Change *Callees::find(Index &Names, FunctionRef Change::*Side,
                            StringRef Symbol, const Origin *From) {
  if (Names.empty()) {
    Names.reserve(D.Changes.size());
    for (const Change &C : D.Changes)
      if (C.*Side)
        Names.emplace_back(hash_value((C.*Side).name()), &C - D.Changes.data());
    sortByHash(Names);
  }
  const Change *Global = nullptr;
  for (auto [Hash, Place] : make_range(std::equal_range(
           Names.begin(), Names.end(), Index::value_type(hash_value(Symbol), 0),
           less_first()))) {
    const Change &C = D.Changes[Place];
    if ((C.*Side).name() != Symbol)
      continue;
    if ((C.*Side).From == From)
      return &C;
    if ((C.*Side).linkage() != Linkage::Local)
      Global = &C;
  }
  return Global;
}

const Change *Callees::findOld(StringRef Symbol, const Origin *From) {
  return find(Old, &Change::Before, Symbol, From);
}

const Change *Callees::findNew(StringRef Symbol, const Origin *From) {
  return find(New, &Change::After, Symbol, From);
}

bool Callees::wasCalled(StringRef Symbol) {
  if (!Called) {
    // Equal names nearly always share an address, so this skips most repeats.
    DenseSet<const char *> Seen;
    Called.emplace();
    for (const Change &C : D.Changes)
      if (C.Before)
        C.Before.forEachCallee([&](StringRef Callee) {
          if (Seen.insert(Callee.data()).second)
            Called->push_back(symbolKey(Callee));
        });
    llvm::sort(*Called);
  }
  return std::binary_search(Called->begin(), Called->end(), symbolKey(Symbol));
}

std::vector<std::string>
Callees::withoutRenamed(const Change &C, std::vector<std::string> Gained,
                        ArrayRef<std::string> Lost) {
  if (Gained.empty() || Lost.empty())
    return Gained;
  struct Callee {
    std::string Name;
    const Change *Body;
  };
  auto NameOf = [](StringRef Symbol) {
    std::string Template = templateName(Symbol);
    return Template.empty() ? nameWithoutSignature(Symbol) : Template;
  };
  // So many at once are no renames, and would take quadratic time.
  if (constexpr size_t Most = 1000; Lost.size() > Most)
    return Gained;
  std::vector<Callee> Olds;
  Olds.reserve(Lost.size());
  for (const std::string &Symbol : Lost)
    Olds.push_back({NameOf(Symbol), findOld(Symbol, C.Before.From)});

  erase_if(Gained, [&](const std::string &Symbol) {
    Callee Is{NameOf(Symbol), findNew(Symbol, C.After.From)};
    auto Was = find_if(Olds, [&](const Callee &Was) {
      if (!Is.Name.empty() && Is.Name == Was.Name)
        return true;
      if (!Is.Body || !Was.Body)
        return false;
      // One function has gone, and one of about its size has come.
      int64_t OldSize = Was.Body->Before.metrics().Instructions,
              NewSize = Is.Body->After.metrics().Instructions;
      return Is.Body == Was.Body ||
             (!Was.Body->After && !Is.Body->Before &&
              4 * std::abs(NewSize - OldSize) <= OldSize);
    });
    if (Was == Olds.end())
      return false;
    if (Is.Body && Was->Body && !Is.Body->Before)
      Successors.push_back({Is.Body->After, {Was->Body->Before}});
    Olds.erase(Was);
    return true;
  });
  return Gained;
}

Callees::Inheritance Callees::inheritedFrom(const Change &C,
                                            ArrayRef<std::string> Lost) {
  Inheritance Result;
  std::vector<StringRef> Waiting(Lost.begin(), Lost.end());
  // The inliner works from the leaves up, so few levels go at once.
  for (unsigned Level = 0; Level != 2; ++Level)
    for (StringRef Symbol : std::exchange(Waiting, {})) {
      const Change *Callee = findOld(Symbol, C.Before.From);
      if (!Callee)
        continue;
      const Summary &Body = *Callee->Before;
      Result.Counts += Body;
      for (const std::string &Next : Body.Callees)
        if (Result.Callees.insert(symbolKey(Next)).second &&
            !binary_search(C.After->Callees.begin(), C.After->Callees.end(),
                           Next))
          Waiting.emplace_back(Next);
      if (Body.Work)
        for (const std::string &Name : Body.Work->LibraryCallees)
          Result.Callees.insert(symbolKey(Name));
    }
  return Result;
}

} // namespace irsummary
