//===- JobRequest.h - What the tool asks of the plugin ----------*- C++ -*-===//
//
// The tool runs clang or opt with the plugin loaded and one request in the
// environment. The plugin watches the whole pipeline, whichever it is, and
// leaves its answers as files of records in the request's folder. It prints no
// notes: the tool words its own, for all of its inputs together.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_MODEL_JOBREQUEST_H
#define IRSUMMARY_MODEL_JOBREQUEST_H

#include "Model/Summary.h"

namespace irsummary {

struct JobRequest {
  static constexpr const char *Variable = "IR_SUMMARY_JOB";

  std::string Folder;
  std::string Root; ///< If set, files are named by their path from here.
  /// Which records to write: the functions as the pipeline finds them, the
  /// functions as it leaves them, and the steps between.
  bool Before = false, After = false, Steps = false;
  bool Times = false; ///< Whether the steps come with the time of each pass.
  /// For a listing, steps have hunks, and the functions come with the bitcode
  /// of their module: see keptIRPath().
  Detail Level;
  /// Patterns of the functions that get steps and the full Level. Empty for
  /// all.
  std::vector<std::string> Functions;
  std::string AfterPass; ///< Keeps only the steps of this pass.
  bool LiftOptNone = false;
  /// Whether the user wrote the pipeline, which is then no stage of a build.
  bool UserPipeline = false;
  /// Whether the folder holds an Experiment.
  bool HasExperiment = false;

  std::string beforePath() const { return Folder + "/before.jsonl"; }
  std::string afterPath() const { return Folder + "/after.jsonl"; }
  std::string stepsPath() const { return Folder + "/steps.jsonl"; }
  /// Written when the pipeline starts. Holds one number: how many of the
  /// requested functions the passes will skip because they are optnone.
  std::string skippedPath() const { return Folder + "/skipped.json"; }

  /// The value of the variable, and back.
  std::string encode() const;
  static Expected<JobRequest> decode(StringRef Text);
};

/// What rustc is compiling. Its modules are codegen units, whose names hold
/// hashes and whose contents any edit can reshuffle.
struct CrateUnit {
  static constexpr const char *Variable = "IR_SUMMARY_CRATE";

  std::string Name;
  std::string ID; ///< Tells apart the runs of rustc on one crate.
  /// Whether to leave out the first of two pipelines on each codegen unit.
  bool OnlyFinal = false;
  std::string Module = {}; ///< What to call its modules.

  /// "NAME=VALUE" for the environment, and back.
  std::string setting() const;
  static std::optional<CrateUnit> fromEnvironment();
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_JOBREQUEST_H
