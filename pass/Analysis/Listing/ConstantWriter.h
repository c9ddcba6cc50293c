//===- ConstantWriter.h - Constants and globals in a listing ----*- C++ -*-===//
//
// A global is shown by its name, but compared without the parts of the name
// that change from build to build. A private constant is shown and compared by
// its contents, as in `@(c"hello\00")`.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_CONSTANTWRITER_H
#define IRSUMMARY_ANALYSIS_LISTING_CONSTANTWRITER_H

#include "Analysis/ConstantSpeller.h"
#include "Analysis/Listing/TypeWriter.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/ValueHandle.h"
#include <deque>

namespace llvm {
class BlockAddress;
class ConstantExpr;
class GlobalVariable;
} // namespace llvm

namespace irsummary {

class ConstantWriter {
public:
  explicit ConstantWriter(TypeWriter &Types) : Types(Types) {}

  /// Drops whatever a pass may have changed since the last function.
  void beginFunction(const llvm::Function &F);

  /// Appends \p C as an operand, without its type or with it.
  void write(Phrase &Out, const llvm::Constant &C);
  void writeTyped(Phrase &Out, const llvm::Constant &C);

  /// Appends \p Name, which belongs to \p Owner or its comdat, without a sigil.
  void writeSymbol(Phrase &Out, StringRef Name, const llvm::GlobalValue &Owner);

private:
  void writeGlobal(Phrase &Out, const llvm::GlobalValue &GV);
  void writeContents(Phrase &Out, const llvm::GlobalVariable &GV);
  void writeAddress(Phrase &Out, const llvm::BlockAddress &Address);
  void writeExpression(Phrase &Out, const llvm::ConstantExpr &E);
  void writeAggregate(Phrase &Out, const llvm::Constant &C);
  void writeOperands(Phrase &Out, const llvm::Constant &C);

  struct Symbol {
    std::string Text;
    uint64_t Shape = 0, ShapeIfLocal = 0;
  };
  struct Contents {
    const llvm::Constant *Initializer = nullptr;
    Phrase Text;
  };
  /// Notices when something that cached contents depend on goes away.
  struct Watch final : llvm::CallbackVH {
    Watch(const llvm::Value &V, bool &Stale) : CallbackVH(&V), Stale(Stale) {}
    void allUsesReplacedWith(llvm::Value *) override { Stale = true; }
    void deleted() override {
      Stale = true;
      CallbackVH::deleted();
    }
    bool &Stale;
  };

  TypeWriter &Types;
  ConstantSpeller Unnamed;
  const llvm::Function *Current = nullptr;
  llvm::StringMap<Symbol> Symbols;
  llvm::DenseMap<const llvm::Constant *, Phrase> Floats;

  /// How many private constants are being written, one inside the other.
  unsigned Depth = 0;
  llvm::DenseMap<std::pair<const llvm::Value *, unsigned>, Contents> Privates;
  bool PrivatesAreStale = false;
  std::deque<Watch> Watches;
};

/// Appends flags such as `nsw` and `fast`, each after a space.
void writeFlags(Phrase &Out, const llvm::User &U);

/// Appends the mask of a shufflevector, with its type.
void writeShuffleMask(Phrase &Out, llvm::Type *Result, ArrayRef<int> Mask);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_CONSTANTWRITER_H
