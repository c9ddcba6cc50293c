//===- Summary.h - What is in a function, and in a module -------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_SUMMARY_H
#define IRSUMMARY_MODEL_SUMMARY_H

#include "Model/State.h"
#include "Model/Structure.h"
#include <memory>

namespace irsummary {

/// How much of a summary to work out. Each level includes those before it.
enum class Detail {
  Callees,   ///< Counts and callees: all that matching and the rules need.
  Structure, ///< Blocks, phis and loops, with their names.
};

enum class Linkage {
  External,
  Local,
  /// Inline functions and templates: the linker keeps one of many copies.
  Mergeable,
  /// A body that is there to be inlined, and emits no code.
  AvailableExternally,
};

inline constexpr llvm::StringLiteral LinkageNames[] = {
    "external", "local", "mergeable", "available_externally"};

struct Summary : FunctionState {
  std::string Name; ///< The symbol, or "@N".
  Linkage Link = Linkage::External;
  bool OptNone = false;

  /// The symbols that are called directly, sorted, each once.
  std::vector<std::string> Callees;
  /// Innermost loops with no vector instruction, apart from those that only
  /// finish the work of vector code.
  unsigned ScalarLoops = 0;

  /// Null below Detail::Structure, and in a brief record.
  std::shared_ptr<const Structure> Body;
};

/// Where in a link-time optimised build a module was seen.
enum class Stage { None, Compile, ThinCompile, Link };

inline constexpr llvm::StringLiteral StageNames[] = {"", "compile",
                                                     "thin-compile", "link"};
inline StringRef nameOf(Stage S) { return StageNames[static_cast<int>(S)]; }

/// Says which code a summary, change or step is about.
struct Origin {
  std::string Module; ///< The source file, as the compiler was given it.
  /// Tells apart modules of one name: "pic", an object file, or "#2".
  std::string Variant;
  std::string Label;
  /// Tells apart the unlabelled passes that share an output file.
  unsigned Ordinal = 1;
  Stage LTOStage = Stage::None;

  /// The IR file that the tool read it from, within its folder. Not saved.
  std::string File = {};

  std::string displayName() const {
    return Variant.empty() || Variant == "pic" ? Module
                                               : Module + " (" + Variant + ")";
  }
};

struct ModuleSummary : Origin {
  std::vector<Summary> Functions;
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_SUMMARY_H
