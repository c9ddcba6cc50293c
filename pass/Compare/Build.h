//===- Build.h - The functions of one build, each once ----------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_BUILD_H
#define IRSUMMARY_COMPARE_BUILD_H

#include "Model/Change.h"

namespace irsummary {

/// The functions that tables count, drawn from modules that must outlive it.
struct Build {
  /// In module order, without available_externally bodies.
  std::vector<FunctionRef> Functions;
  /// Further copies of inline functions and templates, which the linker will
  /// drop. The largest copy is the one in Functions.
  std::vector<FunctionRef> Copies;

  /// \p WithInlineOnly keeps the available_externally bodies after all.
  explicit Build(ArrayRef<ModuleSummary> Modules, bool WithInlineOnly = false);
};

/// The name of \p From with any variant, to tell it from others of that name.
std::string fullName(const Origin &From);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_BUILD_H
