//===- Experiment.h - Running part of a pipeline on part of a module ------===//
//
// `explain` lets one compiler run up to some point and another run the rest. It
// sends an Experiment with each job, and the plugin answers with files.
//
// A pipeline is a tree, and a *slot* is a pass's place in it, whichever
// function or loop the pass runs on. A *turn* is a stretch of runs on one
// function, one SCC or the module. A point in time is then a turn and a slot.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_EXPERIMENT_H
#define IRSUMMARY_MODEL_EXPERIMENT_H

#include "Support/LLVM.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace irsummary {

/// Slots sort in the order of the pipeline. The empty one is before all others.
using Slot = std::string;

/// Sorts after \p S and all that is nested in it, and before what follows.
inline Slot after(const Slot &S) { return S + '~'; }

/// The part of a module that some functions depend on.
struct Slice {
  std::vector<std::string> Roots; ///< Symbols.
  /// Functions that are more calls away than this become declarations.
  unsigned Depth = 0;
  /// Whether the other callers of the statics that are kept stay too, marked
  /// optnone. What is known of a static depends on all its callers.
  bool WithCallers = false;
  /// Functions that get inlined into the roots, and so count as no call away.
  std::vector<std::string> Inlined = {};
  /// Statics that end up inlined at every call. They stay static even if some
  /// callers are dropped, because the inliner favours the last call. Sorted.
  std::vector<std::string> Vanishing = {};
};

struct Experiment {
  std::optional<Slice> Part = {};

  /// The passes that run are those from From up to, and without, To.
  Slot From = {}, To = after({});
  /// Replaces From for a function, until a turn has run a pass on it.
  std::map<std::string, Slot> FromIn = {};
  /// If set, To holds only in this turn: earlier ones run whole, and later ones
  /// not at all.
  std::optional<unsigned> LastTurn = {};

  enum KeepType : unsigned {
    Nothing,
    Start,       ///< The module before the first pass, as bitcode.
    StartAsText, ///< The same as text, without debug info.
    Stop,        ///< The module once To is reached, as bitcode.
  } Keep = Nothing;
  bool ListsPasses = false;

  /// The files in the job's folder: this, what it keeps, and the PassList.
  static constexpr llvm::StringLiteral File = "experiment.json",
                                       KeptFile = "kept",
                                       ListFile = "passes.json";

  std::string encode() const;
  static Expected<Experiment> decode(StringRef Text);
};

/// What a pipeline ran, without its managers and adaptors.
struct PassList {
  enum Unit : unsigned { Module, SCC, Function, Loop };
  struct Pass {
    std::string Name, Class;
    Unit RunsOn = Module;
    /// The slot of the adaptor that takes it through the module; or its own.
    Slot Walk;
  };
  struct Turn {
    std::vector<std::string> Functions; ///< Empty for the module.
    Slot First, Last;
  };

  std::map<Slot, Pass> Passes;
  std::vector<Turn> Turns;

  std::string encode() const;
  static Expected<PassList> decode(StringRef Text);
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_EXPERIMENT_H
