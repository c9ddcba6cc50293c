//===- SourceRecord.cpp - A source map as part of a record ----------------===//

#include "Report/SourceRecord.h"

using namespace llvm;

namespace irsummary {

static void writeNumbers(RecordLine &R, ArrayRef<unsigned> Numbers) {
  R.array([&] {
    for (unsigned N : Numbers)
      R.value(N);
  });
}

/// Writes nothing if there are no \p Items.
template <typename T, typename Fn>
static void writeList(RecordLine &R, StringRef Key, const std::vector<T> &Items,
                      Fn Write) {
  if (!Items.empty())
    R.attributeArray(Key, [&] { for_each(Items, Write); });
}

static void writeLocation(RecordLine &R, const Location &At) {
  writeList(R, "at", At,
            [&](Position P) { writeNumbers(R, {P.File, P.Line, P.Column}); });
}

static void writeRationale(RecordLine &R, const Rationale &Why) {
  R.nameIfAny("reason", Why.Reason);
  if (Why.Cost)
    R.attribute("cost", *Why.Cost);
  if (Why.Threshold)
    R.attribute("threshold", *Why.Threshold);
  R.flag("cost_is_partial", Why.CostIsPartial);
}

void writeSource(RecordLine &R, const SourceMap &Map) {
  auto Objects = [&](StringRef Key, const auto &Items, auto Write) {
    writeList(R, Key, Items,
              [&](const auto &Item) { R.object([&] { Write(Item); }); });
  };
  auto Indices = [&](StringRef Key, const std::vector<unsigned> &Items) {
    writeList(R, Key, Items, [&](unsigned Index) { R.value(Index); });
  };
  Objects("files", Map.Files, [&](const SourceMap::File &File) {
    R.name("name", File.Name);
    R.nameIfAny("path", File.Path);
    R.nameIfAny("checksum", File.Checksum);
  });
  R.attribute("file", Map.Start.File);
  R.attribute("line", Map.Start.Line);
  R.flag("has_remarks", Map.HasRemarks);
  writeList(R, "lines", Map.Lines, [&](SourceMap::LineCount L) {
    writeNumbers(R, {L.File, L.Line, L.Instructions});
  });
  Objects("inlined", Map.Inlinees, [&](const SourceMap::Inlined &Entry) {
    R.name("name", Entry.Symbol);
    R.attribute("file", Entry.At.File);
    R.attribute("line", Entry.At.Line);
    R.attribute("copies", Entry.Copies);
    R.attribute("instructions", Entry.Instructions);
    R.attribute("with_inlined", Entry.WithInlined);
    writeRationale(R, Entry.Why);
  });
  Objects("loops", Map.Loops, [&](const SourceMap::Loop &L) {
    writeLocation(R, L.At);
    R.attribute("kind", nameOf(L.Kind));
    if (L.Lanes)
      R.attribute("lanes", L.Lanes);
    R.flag("scalable", L.Scalable);
    writeRationale(R, L.Why);
    Indices("work", L.Copies);
  });
  auto WriteOperation = [&](const SourceMap::Operation &Op) {
    writeLocation(R, Op.At);
    if (!Op.isCall())
      R.attribute("kind", nameOf(Op.Kind));
    R.nameIfAny("callee", Op.Callee);
    R.attribute("copies", Op.Copies);
    R.flag("in_loop", Op.InLoop);
    R.flag("panic", Op.isPanic());
    writeRationale(R, Op.Why);
    Indices("work", Op.Loops);
  };
  Objects("calls", Map.Calls, WriteOperation);
  Objects("operations", Map.OtherOperations, WriteOperation);
  writeList(R, "block_lines", Map.Blocks, [&](SourceMap::LineRange Range) {
    writeNumbers(R, {Range.File, Range.First, Range.Last});
  });
  writeList(R, "positions", Map.Positions,
            [&](Position P) { writeNumbers(R, {P.File, P.Line}); });
}

} // namespace irsummary
