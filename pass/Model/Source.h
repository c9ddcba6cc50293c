//===- Source.h - Where a function's code came from, and why it is so -----===//

#ifndef IRSUMMARY_MODEL_SOURCE_H
#define IRSUMMARY_MODEL_SOURCE_H

#include "Model/Work.h"
#include <optional>
#include <string>
#include <vector>

namespace irsummary {

struct Position {
  unsigned File = 0;             ///< An index into SourceMap::Files.
  unsigned Line = 0, Column = 0; ///< 0 if unknown.
};

/// Where code was written, and then each call through which it was inlined.
/// Empty if that is unknown.
using Location = std::vector<Position>;

/// Why a loop is scalar, or why a call was or was not inlined.
struct Rationale {
  std::string Reason;
  /// The inliner's figures. It inlines if the cost is below the threshold.
  std::optional<int> Cost = {}, Threshold = {};
  /// Whether the inliner stopped counting once the cost was too high.
  bool CostIsPartial = false;
  /// Which of the pipeline's remarks said so, from 1; 0 if none. Not saved.
  unsigned Remark = 0;

  bool empty() const { return Reason.empty() && !Cost; }
};

struct SourceMap {
  struct File {
    std::string Name; ///< Spelt as the name of the module is.
    /// Where to read it, and its hash when it was compiled. Only if there are
    /// Positions.
    std::string Path = {}, Checksum = {};
  };
  struct LineCount {
    unsigned File = 0, Line = 0, Instructions = 0;
  };
  struct LineRange {
    unsigned File = 0, First = 0, Last = 0;
  };
  /// A function of which some code has been inlined here.
  struct Inlined {
    std::string Symbol; ///< Or its bare name, if the symbol is unknown.
    Position At;
    unsigned Copies = 0;
    /// Of its own lines, and together with those that it had inlined itself.
    unsigned Instructions = 0, WithInlined = 0;
    Rationale Why = {};
  };
  /// A loop of the source, with all its copies that fared alike.
  struct Loop {
    Location At;
    LoopKind Kind = LoopKind::Scalar;
    unsigned Lanes = 0; ///< If Scalable, the least.
    bool Scalable = false;
    Rationale Why = {};
    std::vector<unsigned> Copies = {}; ///< Indices into Workload::Loops.

    /// A reason that is unknown on either side makes no difference.
    bool hasFateOf(const Loop &Other) const {
      return Kind == Other.Kind && Lanes == Other.Lanes &&
             (Why.Reason == Other.Why.Reason || Why.empty() ||
              Other.Why.empty());
    }
  };
  /// A call or another costly operation of the source, which may have become
  /// several.
  struct Operation {
    Location At;
    std::string Callee; ///< Empty unless it is a direct call.
    unsigned Copies = 0;
    bool InLoop = false;
    Cost Kind = Cost::Call;
    Rationale Why = {};
    std::vector<unsigned> Loops = {}; ///< Indices into Workload::Loops.

    bool isCall() const {
      return Kind == Cost::Call || Kind == Cost::IndirectCall || isPanic();
    }
    bool isPanic() const { return Kind == Cost::Panic; }
  };

  /// The first stands for an unknown file.
  std::vector<File> Files = {File()};
  Position Start;

  /// Each instruction that has a location is in one of the Lines, and in at
  /// most one of the Inlinees: the innermost.
  std::vector<LineCount> Lines;
  std::vector<Inlined> Inlinees;

  /// With Detail::Sites, in the order of the function's source.
  std::vector<Loop> Loops;
  std::vector<Operation> Calls, OtherOperations;
  /// Whether an optimiser was heard at work. If not, reasons may be missing.
  bool HasRemarks = false;

  /// With a structure: for each block, its lines in the function's own source.
  std::vector<LineRange> Blocks;
  /// With a listing: for each instruction, where it was written.
  std::vector<Position> Positions;

  bool hasLocations() const { return Start.File != 0; }
  const std::string &fileOf(Position P) const { return Files[P.File].Name; }
};

} // namespace irsummary

#endif // IRSUMMARY_MODEL_SOURCE_H
