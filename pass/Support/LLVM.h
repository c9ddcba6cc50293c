//===- LLVM.h - LLVM's everyday types ---------------------------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_LLVM_H
#define IRSUMMARY_SUPPORT_LLVM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

namespace irsummary {

using llvm::ArrayRef;
using llvm::Error;
using llvm::Expected;
using llvm::function_ref;
using llvm::raw_ostream;
using llvm::SmallVector;
using llvm::StringRef;
using llvm::Twine;

/// An error that is only ever shown to the user.
inline Error makeError(const Twine &Message) {
  return llvm::createStringError(llvm::inconvertibleErrorCode(), Message);
}

// StringRef's own members changed their names between the supported versions.
inline bool startsWith(StringRef S, StringRef Prefix) {
  return S.consume_front(Prefix);
}
inline bool endsWith(StringRef S, StringRef Suffix) {
  return S.consume_back(Suffix);
}

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_LLVM_H
