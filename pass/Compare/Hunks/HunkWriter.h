//===- HunkWriter.h - From a pairing to hunks -------------------*- C++ -*-===//

#ifndef IRSUMMARY_COMPARE_HUNKS_HUNKWRITER_H
#define IRSUMMARY_COMPARE_HUNKS_HUNKWRITER_H

#include "Compare/Hunks/Pairing.h"
#include "Model/Hunk.h"

namespace irsummary {

/// A hunk for each move of \p Rearranged, and for each run of lines that do not
/// read the same under \p P.
std::vector<Hunk> writeHunks(const Pairing &P, const Layout &Rearranged);

} // namespace irsummary

#endif // IRSUMMARY_COMPARE_HUNKS_HUNKWRITER_H
