//===- ConstantSpeller.h - Constants and unnamed globals as text ----------===//
//
// Value::printAsOperand numbers the whole module for each unnamed global or
// numbered struct that it meets. This keeps those numbers between calls.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_CONSTANTSPELLER_H
#define IRSUMMARY_ANALYSIS_CONSTANTSPELLER_H

#include "Support/TextBuffer.h"
#include <memory>

namespace llvm {
class Constant;
class GlobalValue;
class Module;
} // namespace llvm

namespace irsummary {

class ConstantSpeller {
public:
  ConstantSpeller();
  ~ConstantSpeller();

  /// The name of \p GV, or "@N" if it has none.
  std::string symbolOf(const llvm::GlobalValue &GV);

  /// Appends \p C, an operand in \p M, as `opt -S` prints it after its type.
  void spell(TextBuffer &Out, const llvm::Constant &C, const llvm::Module &M);

  /// Call this after a module pass, which may have renumbered any global.
  void forgetModule();

private:
  class Numbering;
  Numbering &numberingOf(const llvm::Module &M);

  std::unique_ptr<Numbering> Numbers;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_CONSTANTSPELLER_H
