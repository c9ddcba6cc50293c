//===- Intrinsics.h - What an intrinsic costs once it is compiled ---------===//

#ifndef IRSUMMARY_ANALYSIS_INTRINSICS_H
#define IRSUMMARY_ANALYSIS_INTRINSICS_H

#include "Support/LLVM.h"
#include <cstdint>
#include <vector>

namespace llvm {
class AttributeList;
class CallBase;
class Function;
} // namespace llvm

namespace irsummary {

class IntrinsicCosts {
public:
  enum Kind : uint8_t {
    Unknown,
    Cheap,
    Division,
    LibraryCall,
    MemoryOperation
  };

  /// What \p Call, which calls \p Intrinsic, becomes: never Unknown or
  /// MemoryOperation, because this looks at its arguments too.
  Kind of(const llvm::CallBase &Call, const llvm::Function &Intrinsic);

private:
  std::vector<Kind> ByID;
};

/// "pow" for "llvm.pow.f64".
StringRef operationOf(StringRef Intrinsic);

/// Whether \p Call never returns, as after a failed bounds check.
bool isPanic(const llvm::CallBase &Call);

/// The attributes of \p Call that matter. Those of a lifetime marker do not,
/// and LLVM 22 loses them when it reads older bitcode.
llvm::AttributeList attributesOf(const llvm::CallBase &Call);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_INTRINSICS_H
