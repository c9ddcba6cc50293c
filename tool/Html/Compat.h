//===- Compat.h - Compression across LLVM versions --------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_HTML_COMPAT_H
#define IRSUMMARY_TOOL_HTML_COMPAT_H

#include "Support/LLVM.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Compression.h"
#include <optional>

namespace irsummary {

/// \p Text in zlib's format, unless this LLVM was built without zlib.
inline std::optional<std::string> deflated(StringRef Text) {
#if LLVM_VERSION_MAJOR >= 15
  if (!llvm::compression::zlib::isAvailable())
    return std::nullopt;
  SmallVector<uint8_t, 0> Bytes;
  llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(Text), Bytes);
#else
  SmallVector<char, 0> Bytes;
  if (!llvm::zlib::isAvailable() ||
      llvm::errorToBool(llvm::zlib::compress(Text, Bytes)))
    return std::nullopt;
#endif
  return std::string(Bytes.begin(), Bytes.end());
}

} // namespace irsummary

#endif // IRSUMMARY_TOOL_HTML_COMPAT_H
