//===- Binaries.h - The bitcode within objects, archives and programs -----===//

#ifndef IRSUMMARY_TOOL_INPUT_BINARIES_H
#define IRSUMMARY_TOOL_INPUT_BINARIES_H

#include "Input/Containers.h"
#include "llvm/BinaryFormat/Magic.h"

namespace irsummary {

bool isObject(llvm::file_magic Magic);
/// An executable or a shared library.
bool isLinked(llvm::file_magic Magic);
/// Whether addBinary() looks into such a file.
bool isBinary(llvm::file_magic Magic);

/// Adds to \p File a piece for each bitcode file in \p Whole, however nested.
void addBinary(OpenedFile &File, const Piece &Whole);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_BINARIES_H
