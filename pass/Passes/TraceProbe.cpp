//===- TraceProbe.cpp - Prints what each pass did -------------------------===//

#include "Passes/Probe.h"
#include "Passes/Tracer.h"
#include "Report/RecordWriter.h"
#include "Report/TraceView.h"

using namespace llvm;

namespace irsummary {

namespace {

class TraceProbe final : public Probe {
public:
  TraceProbe(Session &Owner, ProbeSpec Spec) : Probe(Owner, std::move(Spec)) {
    LineStream.SetBufferSize(BUFSIZ);
  }

private:
  void prepare() override {
    if (!Watcher)
      Watcher.emplace(*Owner.instrumentation(), Filter,
                      [this](const Step &S) { add(S); });
  }
  void before(const Module &M, const Function *Only) override {
    prepare();
    Watcher->begin(M, Only);
  }
  void after(const Module &, const Function *) override { Watcher->end(); }
  void report() override;

  void add(const Step &S) {
    if (Opts.As == Format::JSON)
      writeLine(S);
    else
      Digest.add(S, From);
  }
  /// At once, so that a compile that is killed leaves its steps behind.
  template <typename T> void writeLine(const T &Record) {
    writeRecord(LineStream, From, Record);
    LineStream.flush();
    write(Line);
    Line.clear();
  }

  std::optional<Tracer> Watcher;
  TraceDigest Digest{Opts};
  std::string Line;
  raw_string_ostream LineStream{Line};
};

} // namespace

void TraceProbe::report() {
  PipelineTotals Totals = Watcher->takeTotals();
  if (Opts.As == Format::JSON)
    return writeLine(Totals);
  Digest.add(Totals);
  if (Filter.empty() || Filter.unmatched().size() < Opts.Functions.size())
    print([&](raw_ostream &OS, const Style &Look) {
      render(OS, traceTables(title(), Digest, Opts), Opts.As, Look);
    });
  Digest = TraceDigest(Opts);
}

std::shared_ptr<Probe> createTraceProbe(Session &Owner, ProbeSpec Spec) {
  return std::make_shared<TraceProbe>(Owner, std::move(Spec));
}

} // namespace irsummary
