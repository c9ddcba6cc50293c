//===- Summary.h - What is in a function ------------------------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_SUMMARY_H
#define IRSUMMARY_MODEL_SUMMARY_H

#include "Model/Hunk.h"
#include "Model/Listing.h"
#include "Model/Source.h"
#include "Model/State.h"
#include "Model/Structure.h"
#include <memory>

namespace irsummary {

/// What to work out of a function, besides its metrics.
struct Detail {
  bool Fingerprint = true;
  bool Structure = false; ///< Blocks, phis and loops, with their names.
  bool Listing = false;   ///< Its instructions.
  bool Source = false; ///< The lines and inlined functions that they came from.
  bool Sites = false;  ///< With Source: its loops and calls, and the reasons.
  bool Work = false;   ///< What is slow in each loop, for check.
  /// Without these, only fingerprints can tell two functions of equal metrics
  /// apart.
  bool Opcodes = true, Callees = true;

  /// What is enough for a function that is only compared, and not shown.
  Detail forComparing() const {
    return {Fingerprint,       /*Structure=*/false,
            /*Listing=*/false, /*Source=*/false,
            /*Sites=*/false,   /*Work=*/false,      Opcodes, Callees};
  }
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

/// What schema 1 would have said of a function. See tool/Input/Schema1.h.
struct Schema1Counts {
  unsigned VectorLoops = 0, ScalarLoops = 0, Divisions = 0, IndirectCalls = 0;
  std::vector<std::string> IFuncs; ///< Callees that it did not have.
};

struct Summary : FunctionState {
  std::string Name; ///< The symbol, or "@N".
  Linkage Link = Linkage::External;
  bool OptNone = false, NoInline = false;
  unsigned Unit = 0; ///< Which codegen unit of a crate holds it.

  /// The symbols that are called directly, sorted, each once.
  std::vector<std::string> Callees;
  /// Innermost loops that are neither vector loops nor remainders.
  unsigned ScalarLoops = 0;

  /// Null unless Detail asked for it, and it has a loop or a library call.
  std::shared_ptr<const Workload> Work;
  /// Null unless Detail asked for it, and in a brief record.
  std::shared_ptr<const Structure> Body;
  std::shared_ptr<const Listing> IR; ///< Null unless Detail asked for it.
  /// Null unless Detail asked for it, and there is something to say.
  std::shared_ptr<const SourceMap> Source;
  /// For the last side of a saved change, which has hunks but no listings.
  std::shared_ptr<const std::vector<Hunk>> SavedHunks;
  /// Null if schema 1 would have said the same.
  std::shared_ptr<const Schema1Counts> InSchema1;

  /// False if it was saved before records held a Workload.
  bool knowsWork() const { return Work || (!Loops && !LibraryCalls); }
};

/// Where in a link-time optimised build a module was seen.
enum class Stage { None, Compile, ThinCompile, Link };

inline constexpr llvm::StringLiteral StageNames[] = {"", "compile",
                                                     "thin-compile", "link"};
inline StringRef nameOf(Stage S) { return StageNames[static_cast<int>(S)]; }

/// How a module was compiled. Each is empty if it is unknown.
struct BuildSettings {
  std::string Compiler, Target, CPU, Level;
};

inline constexpr std::pair<llvm::StringLiteral, std::string BuildSettings::*>
    AllSettings[] = {{"compiler", &BuildSettings::Compiler},
                     {"target", &BuildSettings::Target},
                     {"cpu", &BuildSettings::CPU},
                     {"level", &BuildSettings::Level}};

/// Says which code a summary, change or step is about.
struct Origin {
  std::string Module; ///< The source file, as the compiler was given it.
  /// Tells apart modules of one name: "pic", an object file, or "#2".
  std::string Variant;
  std::string Label;
  /// Tells apart the unlabelled passes that share an output file.
  unsigned Ordinal = 1;
  Stage LTOStage = Stage::None;
  unsigned Schema = SchemaVersion; ///< Of the records that it was read from.
  BuildSettings Settings = {};
  /// Set if rustc ran under the tool. All its codegen units are then one
  /// Module.
  std::string Crate = {};

  /// The IR file that the tool read it from, within its folder. Not saved.
  std::string File = {};

  std::string displayName() const {
    return Variant.empty() || Variant == "pic" ? Module
                                               : Module + " (" + Variant + ")";
  }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_SUMMARY_H
