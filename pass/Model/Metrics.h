//===- Metrics.h - The numbers that describe a function ---------*- C++ -*-===//

#ifndef IRSUMMARY_MODEL_METRICS_H
#define IRSUMMARY_MODEL_METRICS_H

#include "Model/Opcodes.h"
#include "Support/LLVM.h"
#include <string>
#include <vector>

namespace irsummary {

/// The version of the records that we write. docs/records.md defines each.
inline constexpr unsigned SchemaVersion = 2;

struct Metrics {
#define METRIC(FIELD, KEY, LABEL, COMBINE, SINCE) unsigned FIELD = 0;
#include "Model/Metrics.def"
  /// The schema that these were read from. A metric that came after it is
  /// unknown, and its field holds 0.
  unsigned Schema = SchemaVersion;

  bool operator==(const Metrics &Other) const;
  Metrics &operator+=(const Metrics &Other);
};

struct MetricInfo {
  llvm::StringLiteral Key;
  llvm::StringLiteral Label;
  unsigned Metrics::*Field;
  enum { Sum, Max } Combine;
  unsigned Since;

  bool isKnownIn(const Metrics &M) const { return Since <= M.Schema; }
};

inline constexpr MetricInfo AllMetrics[] = {
#define METRIC(FIELD, KEY, LABEL, COMBINE, SINCE)                              \
  {KEY, LABEL, &Metrics::FIELD, MetricInfo::COMBINE, SINCE},
#include "Model/Metrics.def"
};

/// Everything numeric about a function, or about several added up.
struct Counts : Metrics {
  OpcodeCounts Opcodes;

  Counts &operator+=(const Counts &Other);
};

/// A metric or an opcode, as the user names one to sort by or to check.
class Measure {
public:
  /// Instructions.
  Measure() = default;
  explicit Measure(const MetricInfo &Info) : Info(&Info) {}
  static Expected<Measure> parse(StringRef Name);

  StringRef key() const { return Info ? Info->Key : Opcode; }
  StringRef label() const { return Info ? Info->Label : Opcode; }
  bool isOpcode() const { return !Info; }
  /// Whether the values of several functions add up.
  bool isSum() const { return !Info || Info->Combine == MetricInfo::Sum; }

  /// Fails if \p M, which comes from \p Where, does not have this measure.
  Error requireKnownIn(const Metrics &M, StringRef Where) const;

  int64_t of(const Metrics &M, const OpcodeCounts &Opcodes) const {
    return Info ? int64_t(M.*Info->Field) : countOf(Opcodes, Opcode);
  }
  int64_t of(const Counts &C) const { return of(C, C.Opcodes); }

private:
  const MetricInfo *Info = AllMetrics;
  StringRef Opcode;
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_METRICS_H
