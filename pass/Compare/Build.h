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

/// The stable name of \p Symbol. In a module that was \p Linked for full LTO,
/// that leaves out the number by which "helper.12" keeps clear of another
/// file's "helper", for it follows the order of the link.
std::string nameToMatch(StringRef Symbol, bool Linked);

/// The name of \p From with any variant, for where it has a namesake.
std::string fullName(const Origin &From);

/// Equal for functions with the same counts and, by stable name, callees.
size_t contentHash(const Summary &S);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_BUILD_H
