//===- ConstantSpeller.cpp - Constants and unnamed globals as text --------===//

#include "Analysis/ConstantSpeller.h"
#include "Support/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ModuleSlotTracker.h"
#include "llvm/IR/TypeFinder.h"
#include "llvm/IR/ValueHandle.h"
#include <deque>

using namespace llvm;

namespace irsummary {

/// The numbers of one module's unnamed globals and structs.
class ConstantSpeller::Numbering {
public:
  explicit Numbering(const Module &M) : M(M), Slots(&M, false) {
    // This also notices a new module at the address of a freed one.
    Watches.emplace_back(M.getFunctionList().front(), Stale);
    for (const GlobalValue &GV : M.global_values())
      if (!GV.hasName())
        Watches.emplace_back(GV, Stale);
    LastVariable = lastVariable();
  }

  /// Passes that run between two summaries can delete and append globals.
  bool isCurrentFor(const Module &Other) {
    if (Stale || &Other != &M)
      return false;
    for (const GlobalVariable &GV : reverse(M.globals())) {
      if (&GV == LastVariable)
        break;
      if (!GV.hasName())
        return false;
    }
    LastVariable = lastVariable();
    return true;
  }

  std::string spell(const Constant &C) {
    // Given a module, the printer scans it for structs on every call. Given
    // none, it prints a numbered struct's address, which is replaced below.
    ModuleSlotTracker WithoutModule(*Slots.getMachine(), nullptr);
    std::string Text;
    raw_string_ostream OS(Text);
    C.printAsOperand(OS, /*PrintType=*/false, WithoutModule);
    return withStructNumbers(Text);
  }

private:
  struct Watch final : CallbackVH {
    Watch(const Value &V, bool &Stale) : CallbackVH(&V), Stale(Stale) {}
    void deleted() override {
      Stale = true;
      CallbackVH::deleted();
    }
    bool &Stale;
  };

  const GlobalVariable *lastVariable() const {
    return M.global_empty() ? nullptr : &*std::prev(M.global_end());
  }

  std::string withStructNumbers(StringRef Text) {
    constexpr StringLiteral Marker = "%\"type 0x";
    std::string Result;
    for (size_t At; (At = Text.find(Marker)) != StringRef::npos;) {
      size_t End = Text.find('"', At + Marker.size());
      Result += Text.take_front(At);
      Result += structNumber(Text.slice(At, End + 1));
      Text = Text.drop_front(End + 1);
    }
    return Result += Text;
  }

  std::string structNumber(StringRef ByAddress) {
    if (!Structs.count(ByAddress)) {
      Structs.clear();
      TypeFinder Types;
      Types.run(M, /*onlyNamed=*/false);
      for (StructType *Type : Types)
        if (!Type->isLiteral() && !Type->hasName()) {
          std::string Key;
          raw_string_ostream(Key)
              << "%\"type " << static_cast<void *>(Type) << '"';
          Structs.try_emplace(Key, "%" + utostr(Structs.size()));
        }
    }
    return Structs.try_emplace(ByAddress, ByAddress.str()).first->second;
  }

  const Module &M;
  ModuleSlotTracker Slots;
  StringMap<std::string> Structs;
  bool Stale = false;
  std::deque<Watch> Watches;
  const GlobalVariable *LastVariable;
};

ConstantSpeller::ConstantSpeller() = default;
ConstantSpeller::~ConstantSpeller() = default;

void ConstantSpeller::forgetModule() { Numbers.reset(); }

ConstantSpeller::Numbering &ConstantSpeller::numberingOf(const Module &M) {
  if (!Numbers || !Numbers->isCurrentFor(M))
    Numbers = std::make_unique<Numbering>(M);
  return *Numbers;
}

std::string ConstantSpeller::symbolOf(const GlobalValue &GV) {
  if (GV.hasName())
    return GV.getName().str();
  std::string Symbol = numberingOf(*GV.getParent()).spell(GV);
  if (isNumbered(Symbol))
    return Symbol;
  // A pass has created it since the module was numbered.
  Numbers.reset();
  return numberingOf(*GV.getParent()).spell(GV);
}

/// Spells the constants that make up nearly all phi operands.
static bool spellCommon(TextBuffer &Out, const Constant &C) {
  const auto *Int = dyn_cast<ConstantInt>(&C);
  if (Int && C.getType()->isIntegerTy() && Int->getBitWidth() <= 64) {
    int64_t N = Int->getSExtValue();
    if (Int->getBitWidth() == 1)
      Out << StringRef(N ? "true" : "false");
    else if (isUInt<32>(N))
      Out << static_cast<unsigned>(N);
    else
      Out << itostr(N);
  } else if (isa<ConstantPointerNull>(C) && C.getType()->isPointerTy()) {
    Out << "null";
  } else if (isa<UndefValue>(C)) {
    Out << StringRef(isa<PoisonValue>(C) ? "poison" : "undef");
  } else if (isa<GlobalValue>(C) && C.hasName()) {
    spellName(Out << '@', C.getName());
  } else {
    return false;
  }
  return true;
}

void ConstantSpeller::spell(TextBuffer &Out, const Constant &C,
                            const Module &M) {
  if (!spellCommon(Out, C))
    Out << numberingOf(M).spell(C);
}

} // namespace irsummary
