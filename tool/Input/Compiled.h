//===- Compiled.h - Inputs that a compiler must run on first ----*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_COMPILED_H
#define IRSUMMARY_TOOL_INPUT_COMPILED_H

#include "Input/Containers.h"
#include "Input/Contents.h"
#include "Model/WantedDetail.h"
#include "Toolchain/Job.h"

namespace irsummary {

/// Runs \p J on \p Tools and reads its records. The module is then in Traces if
/// the job asked for steps, in Changes if it asked for both ends of the
/// pipeline, and otherwise in Modules. \p Wanted says only which steps to keep.
Contents compileSource(const Toolchain &Tools, const Job &J,
                       const WantedDetail &Wanted, unsigned Threads);

/// The second half of that, for a caller that needs more of the \p Result.
Contents readResult(const Job &J, const JobResult &Result,
                    const WantedDetail &Wanted = {}, unsigned Threads = 1);

/// As compileSource(), for \p IR, in place of the job's own input. Sets \p
/// Rejected if opt would not read it.
Contents optimizePiece(const Toolchain &Tools, Job J, const Piece &IR,
                       const WantedDetail &Wanted, unsigned Threads,
                       bool &Rejected);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_COMPILED_H
