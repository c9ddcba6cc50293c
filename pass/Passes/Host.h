//===- Host.h - A probe around a host's own pipeline ------------*- C++ -*-===//
//
// export IR_SUMMARY='diff;format=json;output=records/'
// clang -O2 -fpass-plugin=libIRSummary.so -c f.c
//
// No pass is added to the pipeline: the probes begin with its first pass and
// end with the session, so they cover all of it and cannot change its result.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_PASSES_HOST_H
#define IRSUMMARY_PASSES_HOST_H

#include "Passes/Session.h"

namespace irsummary {

/// The extension points that fired while the host built its pipeline.
struct PipelineFacts {
  bool IsDefault = false; ///< Any did.
  bool Starts = false;    ///< The start's did, as it does not in a link.
  bool Vectorises = false;
  bool IsO0 = false;
};

class Host {
public:
  /// Reads IR_SUMMARY. \p Owner must have instrumentation.
  explicit Host(Session &Owner);

  PipelineFacts Facts;

  /// Call after registering the callback that calls begin().
  void prepare();

  /// Call before the first pass runs, after the user's passes are parsed.
  void begin(llvm::Module &M);

private:
  Session &Owner;
  std::vector<std::shared_ptr<Probe>> Probes;
  std::string Root;
};

} // namespace irsummary

#endif // IRSUMMARY_PASSES_HOST_H
