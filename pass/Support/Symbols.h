//===- Symbols.h - What a function's symbol says ----------------*- C++ -*-===//
//
// A "symbol" here is a function's name in the IR, or "@N" for an unnamed one.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_SUPPORT_SYMBOLS_H
#define IRSUMMARY_SUPPORT_SYMBOLS_H

#include "Support/LLVM.h"
#include "Support/TextBuffer.h"
#include <string>

namespace irsummary {

/// Appends \p Name as LLVM's printer spells it after the sigil: bare, or in
/// quotes and escaped.
void spellName(TextBuffer &Out, StringRef Name);

/// Whether \p Symbol stands for an unnamed function.
bool isNumbered(StringRef Symbol);

/// The demangled form of a C++, MSVC or Rust symbol; empty for any other.
std::string demangledName(StringRef Symbol);

/// The name to show in a table: demangled where possible, and printable.
std::string displayName(StringRef Symbol);

/// The demangled name without return type and parameters; empty if none.
std::string qualifiedName(StringRef Symbol);

/// The demangled \p Name without tags such as "[abi:cxx11]".
std::string withoutABITags(std::string Name);

/// What stays of a C++ name when its parameters or its return type change;
/// empty if \p Symbol is not mangled.
std::string nameWithoutSignature(StringRef Symbol);

/// The qualified name without template or generic arguments, which all the
/// instantiations of one template share; empty if \p Symbol is not one.
std::string templateName(StringRef Symbol);

/// \p Symbol without the parts that differ from one build to the next: the
/// ".llvm.N" and ".__uniq.N" suffixes, the hashes of split LTO and of Rust, an
/// unnamed one's number.
std::string stableName(StringRef Symbol);

/// A quick test: if it holds, stableName() and withoutNumber() leave \p Symbol
/// as it is.
bool isPlainSymbol(StringRef Symbol);

/// \p Name without the numbers that clang gives to lambdas.
std::string withoutLambdaNumbers(StringRef Name);

/// \p Name without a last suffix such as ".12". LLVM adds one to keep local
/// names unique, and takes the number from a counter that a whole module
/// shares.
StringRef withoutNumber(StringRef Name);

/// \p Symbol without any suffix: the function that a clone was made from.
StringRef originOfClone(StringRef Symbol);

/// Whether a pass made \p Symbol from another function, as ".cold.1" and
/// ".specialized.2" say.
bool isClone(StringRef Symbol);

/// Whether \p Symbol is a static that LTO has made visible to other files.
bool isPromoted(StringRef Symbol);

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_SYMBOLS_H
