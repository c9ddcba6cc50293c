//===- AddressHash.h - A quick sign that a function is untouched ----------===//

#ifndef IRSUMMARY_ANALYSIS_ADDRESSHASH_H
#define IRSUMMARY_ANALYSIS_ADDRESSHASH_H

#include <cstdint>

namespace llvm {
class Function;
} // namespace llvm

namespace irsummary {

/// Hashes the addresses of \p F's instructions and of what they refer to, and
/// their flags. This is several times as fast as a fingerprint, but means
/// nothing outside this process, and does not see into metadata or the names of
/// globals.
uint64_t hashAddresses(const llvm::Function &F);

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_ADDRESSHASH_H
