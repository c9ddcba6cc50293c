//===- RustNames.h - Rust's symbol manglings --------------------*- C++ -*-===//
//
// Rust has two manglings. LLVM demangles "v0" (_R...). The legacy one is a C++
// nested name that ends in a hash, and LLVM leaves its escapes and hash in.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_SUPPORT_RUSTNAMES_H
#define IRSUMMARY_SUPPORT_RUSTNAMES_H

#include "Support/LLVM.h"
#include <string>

namespace irsummary {

/// Whether \p Symbol has the form of either mangling.
bool isRustSymbol(StringRef Symbol);

/// A Rust symbol without a suffix that LLVM added, such as ".llvm.123".
StringRef withoutRustSuffix(StringRef Symbol);

/// The path that a legacy symbol names; empty if \p Symbol is not one.
std::string demangleLegacyRust(StringRef Symbol);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_RUSTNAMES_H
