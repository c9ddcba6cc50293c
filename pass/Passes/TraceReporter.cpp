//===- TraceReporter.cpp - Prints what each pass did ----------------------===//

#include "Passes/Reporter.h"
#include "Passes/Tracer.h"
#include "Report/HunkView.h"
#include "Report/Notes.h"
#include "Report/RecordWriter.h"
#include "Report/SourceView.h"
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
    if (Watcher)
      return;
    TracerClient Client{{Filter, Opts.AfterPass, Opts.ShowIR,
                         [this](const Step &S) { add(S); }},
                        nullptr,
                        Opts.Rank.ByTime};
    if (Opts.JSON)
      Client.OnRunning = [this](StringRef Pass, StringRef Symbol) {
        setRunning(Pass, Symbol);
      };
    Watcher.emplace(PIC, Client);
  }
  void before(const Module &M, const Function *Only) override {
    assert(Watcher && "a trace needs instrumentation");
    Watcher->begin(M, Only);
  }
  void after(const Module &M, const Function *Only) override;
  void report() override;
  void setRunning(StringRef Pass, StringRef Symbol);
  void setLastLine(StringRef Text);
  void addDeclines(const Summary &S);

  void add(const Step &S) {
    SawStep = true;
    if (Context.Said &&
        (Marks.empty() || Marks.back().Remarks != Context.Said->count()))
      Marks.push_back({Context.Said->count(), S.Run});
    if (Opts.JSON)
      return writeLine(S);
    if (Filter.empty())
      Digest.add(S, From);
    if (!Filter.empty() || Opts.ShowIR)
      Steps.push_back(S);
  }
  /// Writes at once, so that a compile that is killed leaves its steps behind.
  template <typename T> void writeLine(const T &Record) {
    openRecords();
    writeRecord(LineStream, From, Record);
    LineStream.flush();
    write(Line);
    Line.clear();
  }

  std::optional<Tracer> Watcher;
  bool SawStep = false;
  /// How many remarks had been heard by each step, where that has changed.
  struct Mark {
    unsigned Remarks, Run;
  };
  std::vector<Mark> Marks;
  std::vector<Decline> Declines;
  TraceDigest Digest{Opts.Rank.By};
  std::vector<Step> Steps; ///< Kept only for lives and patterns.
  /// The "running" record, and where in it the name of the pass starts.
  TextBuffer Running;
  size_t PassOffset = 0;
  std::optional<StringRef> RunningOn;
  std::string Line;
  raw_string_ostream LineStream{Line};
};

} // namespace

void TraceReporter::setLastLine(StringRef Text) {
  if (Destination *To = destination())
    if (Error E = To->Stream->setLastLine(Text))
      Files.fail(std::move(E));
}

void TraceReporter::setRunning(StringRef Pass, StringRef Symbol) {
  openRecords();
  if (Destination *To = destination(); !To || !To->Stream->takesLastLine())
    return;
  // This runs before every pass, so the record is written only once for each
  // function. The pass comes last in it, and its name needs no escaping.
  if (!RunningOn || RunningOn->data() != Symbol.data()) {
    RunningOn = Symbol;
    writeRecord(LineStream, From, RunningPass{"", Symbol.str()});
    LineStream.flush();
    Running.clear();
    Running << StringRef(Line).rsplit('"').first;
    PassOffset = Running.size();
    Line.clear();
  }
  Running.truncate(PassOffset);
  setLastLine((Running << Pass << "\"}").str());
}

void TraceReporter::addDeclines(const Summary &S) {
  std::multimap<unsigned, Decline> InOrder;
  auto Add = [&](StringRef Pass, const auto &Sites) {
    for (const auto &Site : Sites)
      if (unsigned Remark = Site.Why.Remark) {
        auto Next =
            partition_point(Marks, [&](Mark M) { return M.Remarks < Remark; });
        InOrder.insert({Remark,
                        {Pass.str(), S.Name, describeSite(*S.Source, Site),
                         Next == Marks.end() ? 0 : Next->Run}});
      }
  };
  Add("inline", S.Source->Calls);
  Add("loop-vectorize", S.Source->Loops);
  append_range(Declines, make_second_range(InOrder));
}

void TraceReporter::after(const Module &M, const Function *Only) {
  Watcher->end();
  if (!Opts.Source)
    return;
  Summarizer Engine({Context.Said, Context.Root});
  Detail Level;
  Level.Source = Level.Sites = true;
  auto Add = [&](const Function &F) {
    if (!F.empty() && Filter.matches(Engine.symbolOf(F)))
      addDeclines(Engine.summarize(F, Level));
  };
  if (Only)
    Add(*Only);
  else
    for_each(M, Add);
}

void TraceReporter::report() {
  PipelineTotals Totals = Watcher->takeTotals();
  Totals.Declines = std::exchange(Declines, {});
  Marks.clear();
  Totals.keepOnly(Opts.AfterPass);
  if (Opts.JSON) {
    RunningOn.reset();
    setLastLine("");
    return writeLine(Totals);
  }
  Digest.add(Totals);
  ModuleTrace Trace{From, std::exchange(Steps, {}), Totals};
  std::vector<Table> Tables;
  if (Opts.Rank.ByTime) {
    Tables = timeTables(title(), TimeDigest(Trace), Opts.Rank.rows());
  } else if (!Filter.empty() && !Trace.Steps.empty()) {
    Tables = lifeTables(title(), Trace, Opts.Rank.By);
  } else if (Filter.empty() ||
             Filter.unmatched().size() < Opts.Functions.size()) {
    Tables = passTables(title(), Digest, Opts.Rank.rows());
    append_range(Tables, patternTables(Trace, Opts.Rank.rows()));
  }
  if (Opts.AfterPass.empty() || SawStep)
    write(Tables);
  else
    printNote(
        noStepOfPassNote(Opts.AfterPass, Totals.Runs.count(Opts.AfterPass)));
  SawStep = false;
  Digest = TraceDigest(Opts.Rank.By);
}

std::unique_ptr<Reporter> createTraceReporter(Outputs &Files,
                                              ReporterSpec Spec) {
  return std::make_unique<TraceReporter>(Files, std::move(Spec));
}

} // namespace irsummary
