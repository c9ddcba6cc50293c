//===- Compat.h - Differences between LLVM versions in the IR ---*- C++ -*-===//

#ifndef IRSUMMARY_ANALYSIS_COMPAT_H
#define IRSUMMARY_ANALYSIS_COMPAT_H

#include "Model/Structure.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

namespace irsummary {

/// Maps the blocks of one function at a time to their place in source order.
/// Any other block, which only invalid IR refers to, maps to 0.
class BlockIndices {
public:
#if LLVM_VERSION_MAJOR >= 20
  void reset(const llvm::Function &F) {
    Indices.assign(F.getMaxBlockNumber(), 0);
  }
  void set(const llvm::BasicBlock &BB, unsigned Index) {
    Indices[BB.getNumber()] = Index;
  }
  unsigned get(const llvm::BasicBlock *BB) const {
    return BB->getNumber() < Indices.size() ? Indices[BB->getNumber()] : 0;
  }

private:
  std::vector<unsigned> Indices;
#else
  void reset(const llvm::Function &) { Indices.clear(); }
  void set(const llvm::BasicBlock &BB, unsigned Index) { Indices[&BB] = Index; }
  unsigned get(const llvm::BasicBlock *BB) const { return Indices.lookup(BB); }

private:
  llvm::DenseMap<const llvm::BasicBlock *, unsigned> Indices;
#endif
};

/// How LLVM prints a lane that a shufflevector's mask does not care about.
inline constexpr llvm::StringLiteral UnusedLane =
#if LLVM_VERSION_MAJOR >= 17
    "poison";
#else
    "undef";
#endif

inline llvm::PointerType *pointerTo(llvm::Type *Pointee) {
#if LLVM_VERSION_MAJOR >= 17
  return llvm::PointerType::getUnqual(Pointee->getContext());
#else
  return llvm::PointerType::getUnqual(Pointee);
#endif
}

/// Prints those flags of \p U that LLVM 14 lacks, each after a space.
inline void printNewerFlags([[maybe_unused]] raw_ostream &OS,
                            [[maybe_unused]] const llvm::User &U) {
  using namespace llvm;
#if LLVM_VERSION_MAJOR >= 18
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(&U))
    OS << (Or->isDisjoint() ? " disjoint" : "");
  if (const auto *Cast = dyn_cast<PossiblyNonNegInst>(&U))
    OS << (Cast->hasNonNeg() ? " nneg" : "");
#endif
#if LLVM_VERSION_MAJOR >= 19
  if (const auto *GEP = dyn_cast<GEPOperator>(&U))
    OS << (GEP->hasNoUnsignedSignedWrap() && !GEP->isInBounds() ? " nusw" : "")
       << (GEP->hasNoUnsignedWrap() ? " nuw" : "");
  if (const auto *Trunc = dyn_cast<TruncInst>(&U))
    OS << (Trunc->hasNoUnsignedWrap() ? " nuw" : "")
       << (Trunc->hasNoSignedWrap() ? " nsw" : "");
#endif
#if LLVM_VERSION_MAJOR >= 20
  if (const auto *Compare = dyn_cast<ICmpInst>(&U))
    OS << (Compare->hasSameSign() ? " samesign" : "");
#endif
}

/// What \p E has besides flags, types and operands, after a space: a predicate,
/// an `inrange` or indices. Usually empty.
inline std::string qualifierOf(const llvm::ConstantExpr &E) {
  using namespace llvm;
  std::string Text;
  raw_string_ostream OS(Text);
  const auto *GEP = dyn_cast<GEPOperator>(&E);
#if LLVM_VERSION_MAJOR >= 19
  if (auto Range = GEP ? GEP->getInRange() : std::nullopt)
    OS << " inrange(" << Range->getLower() << ", " << Range->getUpper() << ')';
#else
  if (GEP && GEP->getInRangeIndex())
    OS << " inrange(" << *GEP->getInRangeIndex() << ')';
  if (E.isCompare())
    OS << ' '
       << CmpInst::getPredicateName(
              static_cast<CmpInst::Predicate>(E.getPredicate()));
#endif
#if LLVM_VERSION_MAJOR < 15
  if (E.hasIndices())
    for (unsigned Index : E.getIndices())
      OS << ' ' << Index;
#endif
  return Text;
}

inline std::string tripleOf(const llvm::Module &M) {
#if LLVM_VERSION_MAJOR >= 21
  return M.getTargetTriple().str();
#else
  return M.getTargetTriple();
#endif
}

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_COMPAT_H
