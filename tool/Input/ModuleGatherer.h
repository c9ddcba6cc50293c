//===- ModuleGatherer.h - Gathering records into modules --------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_INPUT_MODULEGATHERER_H
#define IRSUMMARY_TOOL_INPUT_MODULEGATHERER_H

#include "Input/Contents.h"
#include "Input/RecordReader.h"

namespace irsummary {

/// Takes the records of one file, in order.
class ModuleGatherer {
public:
  explicit ModuleGatherer(const WantedDetail &Wanted)
      : Wanted(Wanted), Filter(Wanted.Filter) {}

  /// Moves from \p Records.
  void add(std::vector<Record> &Records);
  Contents take() { return std::move(Result); }

  /// Says which modules of functions or changes lack their start or their end.
  /// A trace that stops short is what a crash leaves, and is still of use.
  std::vector<std::string> describeCuts() const;

private:
  /// The newest module of one origin and one RecordGroup. Passes within one
  /// function pipeline take turns, so a module's records need not be adjacent.
  struct Newest {
    std::optional<size_t> Index;
    int Unended = 0;
    /// Of its functions so far, by the hash of their name.
    llvm::DenseMap<uint64_t, unsigned> Places;

    bool isIdle() const { return !Index && !Unended; }
  };
  struct Groups {
    Newest Functions, Changes, Steps;
  };

  template <typename ModuleT>
  ModuleT &moduleIn(std::vector<ModuleT> &Modules, Newest &Group,
                    bool StartNew = false);
  ModuleTrace &trace();

  void add(Origin Next);
  void add(BoundaryRecord Boundary);
  void add(BuildRecord Build) { Result.Builds.push_back(std::move(Build)); }
  void add(LinkedRecord Linked);
  void add(const FunctionRecord &F);
  void add(ChangeRecord C);
  void add(Step S);
  void add(UnwantedStep) { trace(); }
  void add(RunningPass P) { trace().Running = std::move(P); }
  void add(PassTime T) { Times.push_back(std::move(T)); }
  void add(Decline D) { Declines.push_back(std::move(D)); }
  void add(PipelineTotals T);

  const WantedDetail &Wanted;
  FunctionFilter Filter;
  Contents Result;
  /// An origin that holds only functions is erased once its module has ended.
  std::map<std::tuple<std::string, std::string, std::string, unsigned, Stage,
                      unsigned>,
           Groups>
      ByOrigin;
  Origin From;
  decltype(ByOrigin)::iterator Entry = ByOrigin.end(); ///< That of From.
  Groups *Current = nullptr;
  /// They come just before the totals that they belong to.
  std::vector<PassTime> Times;
  std::vector<Decline> Declines;
};

} // namespace irsummary

#endif // IRSUMMARY_TOOL_INPUT_MODULEGATHERER_H
