//===- Opcodes.h - Opcodes, and lists of their counts -----------*- C++ -*-===//
//
// The list of known opcodes catches typing mistakes, and gives most opcodes a
// small number. Counting does not depend on it: any other opcode goes by its
// name alone.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_OPCODES_H
#define IRSUMMARY_MODEL_OPCODES_H

#include "Support/LLVM.h"
#include <vector>

namespace irsummary {

/// Those of every supported LLVM, so that a rule means the same on all. Sorted,
/// and of one width, so that the address of a name gives its number.
inline constexpr char KnownOpcodes[][16] = {
    // clang-format off
    "add", "addrspacecast", "alloca", "and", "ashr", "atomicrmw", "bitcast",
    "br", "call", "callbr", "catchpad", "catchret", "catchswitch", "cleanuppad",
    "cleanupret", "cmpxchg", "extractelement", "extractvalue", "fadd", "fcmp",
    "fdiv", "fence", "fmul", "fneg", "fpext", "fptosi", "fptoui", "fptrunc",
    "freeze", "frem", "fsub", "getelementptr", "icmp", "indirectbr",
    "insertelement", "insertvalue", "inttoptr", "invoke", "landingpad", "load",
    "lshr", "mul", "or", "phi", "ptrtoaddr", "ptrtoint", "resume", "ret",
    "sdiv", "select", "sext", "shl", "shufflevector", "sitofp", "srem", "store",
    "sub", "switch", "trunc", "udiv", "uitofp", "unreachable", "urem", "va_arg",
    "xor", "zext"
    // clang-format on
};

inline constexpr unsigned KnownOpcodeCount = std::size(KnownOpcodes);

StringRef knownOpcode(unsigned Number);

/// \p Name as it stands in KnownOpcodes; empty if it is not there.
StringRef findOpcode(StringRef Name);

/// The index of \p Name in KnownOpcodes, found by its address. Any string that
/// did not come from those two, even an equal one, gives KnownOpcodeCount.
inline unsigned numberOfOpcode(StringRef Name) {
  uintptr_t Offset = uintptr_t(Name.data()) - uintptr_t(KnownOpcodes);
  return std::min<uintptr_t>(Offset / sizeof(*KnownOpcodes), KnownOpcodeCount);
}

/// Like StringRef::compare, but quick for known opcodes.
inline int compareOpcodes(StringRef A, StringRef B) {
  unsigned X = numberOfOpcode(A), Y = numberOfOpcode(B);
  return X == KnownOpcodeCount || Y == KnownOpcodeCount ? A.compare(B)
                                                        : int(X - Y);
}

/// An opcode goes by its name, because LLVM's numbers shift between versions.
struct OpcodeCount {
  StringRef Name; ///< Refers to text that is never freed.
  int Count = 0;

  bool operator==(const OpcodeCount &Other) const {
    return Count == Other.Count &&
           (Name.data() == Other.Name.data() || Name == Other.Name);
  }
};

/// Sorted by name, without zeros. Counts are negative only in a difference.
using OpcodeCounts = std::vector<OpcodeCount>;

/// Sets \p Result to \p A plus \p Factor times \p B, reusing its memory.
void addOpcodes(OpcodeCounts &Result, const OpcodeCounts &A,
                const OpcodeCounts &B, int Factor);

inline OpcodeCounts addOpcodes(const OpcodeCounts &A, const OpcodeCounts &B,
                               int Factor = 1) {
  OpcodeCounts Result;
  addOpcodes(Result, A, B, Factor);
  return Result;
}

int countOf(const OpcodeCounts &Opcodes, StringRef Name);

} // namespace irsummary

#endif // IRSUMMARY_MODEL_OPCODES_H
