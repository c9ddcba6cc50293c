//===- Schema1.h - Comparing with records of schema 1 -----------*- C++ -*-===//
//
// Schema 1 has no fingerprints and fewer metrics, and it counts vector loops,
// divisions and indirect calls differently. What it lacks cannot be made up. So
// where it meets newer summaries, those are taken back to schema 1, and like is
// compared with like.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_INPUT_SCHEMA1_H
#define IRSUMMARY_TOOL_INPUT_SCHEMA1_H

#include "Model/ModuleSummary.h"

namespace irsummary {

bool hasSchema1(ArrayRef<ModuleSummary> Modules);

void convertToSchema1(std::vector<ModuleSummary> &Modules);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_SCHEMA1_H
