//===- CodegenUnits.h - The crates that rustc has divided anew --*- C++ -*-===//
//
// rustc divides a crate into codegen units by size, so any edit can move any
// function. LLVM inlines less across units than within one, and so a move
// changes the code of functions that nobody has touched.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_CHECK_CODEGENUNITS_H
#define IRSUMMARY_TOOL_CHECK_CODEGENUNITS_H

#include "Compare/Diff.h"
#include "llvm/ADT/DenseSet.h"

namespace irsummary {

/// The new modules whose functions are not together as they were.
llvm::DenseSet<const Origin *> findReshuffled(const Diff &D);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_CHECK_CODEGENUNITS_H
