//===- Lister.h - From a function to its listing ----------------*- C++ -*-===//
//
// A Lister keeps its buffers and the spelling of types, attributes, symbols and
// metadata from one function to the next. Use one for each thread.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_LISTER_H
#define IRSUMMARY_ANALYSIS_LISTING_LISTER_H

#include "Model/Listing.h"
#include <memory>

namespace llvm {
class Function;
} // namespace llvm

namespace irsummary {

class Lister {
public:
  Lister();
  ~Lister();

  /// Takes time in proportion to \p F and what it refers to, not to its module,
  /// and reads no other function's body. Function and CGSCC passes may run
  /// between calls.
  Listing list(const llvm::Function &F);

  /// Call this after a module pass has run, and before going on to another
  /// module, which may have the address of this one.
  void forgetModule();

private:
  class Builder;
  std::unique_ptr<Builder> Current;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_LISTER_H
