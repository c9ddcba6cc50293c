//===- Selection.h - The same code, never counted twice ---------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_SELECTION_H
#define IRSUMMARY_TOOL_INPUT_SELECTION_H

#include "Input/Contents.h"
#include "Input/InputOptions.h"
#include "Platform/Messages.h"

namespace irsummary {

/// Keeps one label and one LTO stage, and says which; drops identical copies of
/// a module; and gives different modules of one name different variants.
/// Fails if \p Opts asks for a label or stage that \p Where does not have.
template <typename ModuleT>
Error selectModules(std::vector<ModuleT> &Modules, const InputOptions &Opts,
                    StringRef Where, Messages &Log);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_SELECTION_H
