//===- Host.h - Reports on a host's whole pipeline --------------*- C++ -*-===//
//
// export IR_SUMMARY='diff;format=json;output=records/'
// clang -O2 -fpass-plugin=libIRSummary.so -c f.c
//
// No pass is added to the pipeline: the reporters begin with its first pass and
// end with the session, so they cover all of it and cannot change its result.
// The tool's jobs work in the same way; see Model/JobRequest.h.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_HOST_H
#define IRSUMMARY_PASSES_HOST_H

#include "Analysis/Origin.h"
#include "Model/JobRequest.h"
#include "Passes/Session.h"
#include "Passes/Splicer.h"

namespace irsummary {

class Host {
public:
  /// Reads the environment. \p Owner must have instrumentation.
  explicit Host(Session &Owner);

  /// Call this when an extension point fires, which shows that the host is
  /// building a default pipeline.
  DefaultPipeline &sawDefaultPipeline() {
    return Pipeline ? *Pipeline : Pipeline.emplace();
  }

  /// Call after registering the callback that calls begin().
  void instrument();

  /// Call before the first pass runs, after the user's passes are parsed.
  void begin(llvm::Module &M);

private:
  Error parseRequest(StringRef Text);
  Error parseJob(StringRef Text);
  std::optional<Origin> originToReport(const llvm::Module &M) const;
  Origin rename(Origin From) const;
  void beginJob(llvm::Module &M, const Origin &From);

  Session &Owner;
  std::vector<std::shared_ptr<Reporter>> Reporters;
  std::string DeferredError; ///< In the environment.
  std::string Root;
  std::optional<JobRequest> Job;
  const std::optional<CrateUnit> Crate = CrateUnit::fromEnvironment();
  std::shared_ptr<Splicer> Splice;
  std::optional<DefaultPipeline> Pipeline;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_HOST_H
