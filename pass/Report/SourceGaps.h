//===- SourceGaps.h - Locations and reasons that a report lacks -*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_SOURCEGAPS_H
#define IRSUMMARY_REPORT_SOURCEGAPS_H

#include "Model/Summary.h"

namespace irsummary {

/// Gathers what is missing, so that it can be said once.
class SourceGaps {
public:
  void add(const Summary &S);
  /// Says how to get it.
  std::vector<std::string> notes() const;

private:
  unsigned Functions = 0, Located = 0;
  bool LacksReasons = false;
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_SOURCEGAPS_H
