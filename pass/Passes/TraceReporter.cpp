//===- TraceReporter.cpp - Prints what each pass did ----------------------===//

#include "Passes/Reporter.h"
#include "Passes/Tracer.h"
#include "Report/RecordWriter.h"
#include "Report/TraceView.h"

using namespace llvm;

namespace irsummary {

namespace {

class TraceReporter final : public Reporter {
public:
  TraceReporter(Outputs &Files, ReporterSpec Spec)
      : Reporter(Files, std::move(Spec)) {
    LineStream.SetBufferSize(BUFSIZ);
  }

private:
  void instrument(PassInstrumentationCallbacks &PIC) override {
    if (!Watcher)
      Watcher.emplace(PIC, Filter, [this](const Step &S) { add(S); });
  }
  void before(const Module &M, const Function *Only) override {
    assert(Watcher && "a trace needs instrumentation");
    Watcher->begin(M, Only);
  }
  void after(const Module &, const Function *) override { Watcher->end(); }
  void report() override;

  void add(const Step &S) {
    if (Opts.JSON)
      writeLine(S);
    else if (Filter.empty())
      Digest.add(S, From);
    else
      Steps.push_back(S);
  }
  /// Writes at once, so that a compile that is killed leaves its steps behind.
  template <typename T> void writeLine(const T &Record) {
    writeRecord(LineStream, From, Record);
    LineStream.flush();
    write(Line);
    Line.clear();
  }

  std::optional<Tracer> Watcher;
  TraceDigest Digest{Opts.Rank.By};
  std::vector<Step> Steps; ///< Kept only to tell the lives of chosen functions.
  std::string Line;
  raw_string_ostream LineStream{Line};
};

} // namespace

void TraceReporter::report() {
  PipelineTotals Totals = Watcher->takeTotals();
  if (Opts.JSON)
    return writeLine(Totals);
  Digest.add(Totals);
  ModuleTrace Trace{From, std::exchange(Steps, {}), Totals};
  if (!Trace.Steps.empty())
    write(lifeTables(title(), Trace, Opts.Rank.By));
  else if (Filter.empty() || Filter.unmatched().size() < Opts.Functions.size())
    write(passTables(title(), Digest, Opts.Rank.rows()));
  Digest = TraceDigest(Opts.Rank.By);
}

std::unique_ptr<Reporter> createTraceReporter(Outputs &Files,
                                              ReporterSpec Spec) {
  return std::make_unique<TraceReporter>(Files, std::move(Spec));
}

} // namespace irsummary
