//===- Slicer.cpp - Cutting a module down to what some functions need -----===//

#include "Passes/Slicer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace irsummary {

using FunctionSet = SetVector<Function *>;

/// Adds the functions that \p C is, or that it leads to through constant data.
static void addFunctionsIn(Constant *C, FunctionSet &Found,
                           SmallPtrSetImpl<Constant *> &Seen) {
  for (SmallVector<Constant *> Waiting = {C}; !Waiting.empty();) {
    Constant *Next = Waiting.pop_back_val();
    auto *Variable = dyn_cast<GlobalVariable>(Next);
    if (!Seen.insert(Next).second || (Variable && !Variable->isConstant()))
      continue;
    if (auto *F = dyn_cast<Function>(Next))
      Found.insert(F);
    else
      for (Value *Operand : Next->operand_values())
        if (auto *Part = dyn_cast<Constant>(Operand))
          Waiting.push_back(Part);
  }
}

static FunctionSet findKept(Module &M, const Slice &Part) {
  FunctionSet Kept;
  for (const std::string &Name :
       concat<const std::string>(Part.Roots, Part.Inlined))
    if (Function *F = M.getFunction(Name))
      Kept.insert(F);
  SmallPtrSet<Constant *, 32> Seen;
  for (size_t Level = 0, Next = 0; Level != Part.Depth && Next != Kept.size();
       ++Level)
    for (size_t End = Kept.size(); Next != End; ++Next)
      for (Instruction &I : instructions(*Kept[Next]))
        for (Value *Operand : I.operand_values())
          if (auto *C = dyn_cast<Constant>(Operand); C && !isa<ConstantData>(C))
            addFunctionsIn(C, Kept, Seen);
  for (GlobalIFunc &IFunc : M.ifuncs())
    addFunctionsIn(&IFunc, Kept, Seen);
  return Kept;
}

/// Whether anything but the code of \p Functions uses \p V.
static bool isUsedOutside(Value &V, const FunctionSet &Functions) {
  return any_of(V.users(), [&](User *U) {
    if (auto *I = dyn_cast<Instruction>(U))
      return !Functions.count(I->getFunction());
    return !isa<BlockAddress>(U) &&
           (isa<GlobalValue>(U) || isUsedOutside(*U, Functions));
  });
}

static void externalise(GlobalObject &GO) {
  GO.setLinkage(GlobalValue::ExternalLinkage);
  GO.setComdat(nullptr);
}

static void freeze(Function &F) {
  externalise(F);
  for (auto Kind : {Attribute::AlwaysInline, Attribute::OptimizeForSize,
                    Attribute::MinSize})
    F.removeFnAttr(Kind);
  F.addFnAttr(Attribute::OptimizeNone);
  F.addFnAttr(Attribute::NoInline);
}

static void eraseUnused(Module &M, const FunctionSet &Kept) {
  for (bool Erased = true; std::exchange(Erased, false);) {
    SmallVector<GlobalValue *> All;
    for (GlobalValue &GV : M.global_values())
      All.push_back(&GV);
    for (GlobalValue *GV : All) {
      GV->removeDeadConstantUsers();
      if (auto *F = dyn_cast<Function>(GV);
          GV->use_empty() && (!F || F->empty() || !Kept.count(F))) {
        GV->eraseFromParent();
        Erased = true;
      }
    }
  }
}

void slice(Module &M, const Slice &Part) {
  FunctionSet Kept = findKept(M, Part), Present = Kept;
  if (Part.WithCallers)
    for (Function *F : Kept)
      for (User *U : F->users())
        if (auto *I = dyn_cast<Instruction>(U); I && F->hasLocalLinkage())
          Present.insert(I->getFunction());
  for (Function *F : drop_begin(Present, Kept.size()))
    freeze(*F);

  for (Function *F : Kept) {
    bool IsRoot = is_contained(Part.Roots, F->getName());
    if (!IsRoot && std::binary_search(Part.Vanishing.begin(),
                                      Part.Vanishing.end(), F->getName()))
      continue;
    if (F->hasLocalLinkage() &&
        (isUsedOutside(*F, Present) || (IsRoot && !Part.WithCallers)))
      externalise(*F);
    else if (IsRoot && F->hasLinkOnceODRLinkage())
      F->setLinkage(GlobalValue::WeakODRLinkage);
  }
  for (GlobalVariable &Variable : M.globals())
    if (Variable.hasLocalLinkage() && !Variable.isConstant() &&
        isUsedOutside(Variable, Present))
      externalise(Variable);

  // An alias needs a body to refer to.
  for (GlobalAlias &Alias : make_early_inc_range(M.aliases()))
    if (auto *F = dyn_cast_or_null<Function>(Alias.getAliaseeObject());
        F && !Present.count(F)) {
      Alias.replaceAllUsesWith(Alias.getAliasee());
      Alias.eraseFromParent();
    }
  for (Function &F : M)
    if (!F.empty() && !Present.count(&F)) {
      F.deleteBody();
      F.setComdat(nullptr);
    }
  eraseUnused(M, Present);
}

} // namespace irsummary
