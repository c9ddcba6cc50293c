//===- Cuts.cpp - The points at which one compiler hands over -------------===//

#include "Explain/Cuts.h"

using namespace llvm;

namespace irsummary {

std::vector<std::pair<size_t, size_t>>
align(size_t Left, size_t Right, function_ref<bool(size_t, size_t)> Same) {
  // The longest common subsequence. Pipelines have a few hundred passes.
  std::vector<std::vector<unsigned>> Common(Left + 1,
                                            std::vector<unsigned>(Right + 1));
  for (size_t L = Left; L-- > 0;)
    for (size_t R = Right; R-- > 0;)
      Common[L][R] = Same(L, R) ? Common[L + 1][R + 1] + 1
                                : std::max(Common[L + 1][R], Common[L][R + 1]);
  std::vector<std::pair<size_t, size_t>> Steps;
  for (size_t L = 0, R = 0; L != Left || R != Right;)
    if (L != Left && R != Right && Same(L, R))
      Steps.emplace_back(L++, R++);
    else if (R == Right || (L != Left && Common[L + 1][R] >= Common[L][R + 1]))
      Steps.emplace_back(L++, NoMatch);
    else
      Steps.emplace_back(NoMatch, R++);
  return Steps;
}

Cuts::Cuts(const PassList &First, const PassList &Second)
    : First(First), Second(Second) {
  alignPasses();
  listSteps();
}

void Cuts::alignPasses() {
  auto Left = to_vector<0>(make_pointer_range(First.Passes)),
       Right = to_vector<0>(make_pointer_range(Second.Passes));
  for (auto [L, R] : align(Left.size(), Right.size(), [&](size_t L, size_t R) {
         const PassList::Pass &A = Left[L]->second, &B = Right[R]->second;
         return A.RunsOn == B.RunsOn &&
                (A.Class == B.Class || A.Name == B.Name);
       }))
    Columns.push_back({L == NoMatch ? "" : Left[L]->first,
                       R == NoMatch ? "" : Right[R]->first});
  Columns.emplace_back();

  Slot FirstFrom = irsummary::after({}), SecondFrom = FirstFrom;
  for (Column &C : reverse(Columns)) {
    C.FirstFrom = FirstFrom = C.InFirst.empty() ? FirstFrom : C.InFirst;
    C.SecondFrom = SecondFrom = C.InSecond.empty() ? SecondFrom : C.InSecond;
  }
}

const PassList::Pass &Cuts::passOf(const Column &C) const {
  return C.InSecond.empty() ? First.Passes.at(C.InFirst)
                            : Second.Passes.at(C.InSecond);
}

void Cuts::listSteps() {
  // The columns of each of the first compiler's walks through the module.
  std::map<Slot, size_t> ColumnOf;
  std::map<Slot, std::pair<size_t, size_t>> Walks;
  for (size_t I = 0; I != Columns.size(); ++I)
    if (const Slot &At = Columns[I].InFirst; !At.empty()) {
      ColumnOf[At] = I;
      Walks.try_emplace(First.Passes.at(At).Walk, I, I).first->second.second =
          I + 1;
    }
  // They take in the passes beside them that only the second compiler has in
  // its own walk.
  auto Joins = [&](size_t I, size_t Neighbour) {
    const Column &C = Columns[I], &Inside = Columns[Neighbour];
    return C.InFirst.empty() && !C.InSecond.empty() &&
           !Inside.InSecond.empty() && passOf(C).Walk == passOf(Inside).Walk;
  };
  size_t Taken = 0;
  for (auto &[Begin, End] : make_second_range(Walks)) {
    while (Begin > Taken && Joins(Begin - 1, Begin))
      --Begin;
    while (Joins(End, End - 1))
      ++End;
    Taken = End;
  }

  size_t Reached = 0;
  auto StepUpTo = [&](size_t End) {
    for (; Reached < End; ++Reached)
      Steps.push_back({Reached, Spans.size(), /*IsBetweenTurns=*/true});
  };
  for (const PassList::Turn &T : First.Turns) {
    auto [WalkBegin, WalkEnd] = Walks.at(First.Passes.at(T.First).Walk);
    StepUpTo(WalkBegin);
    Reached = WalkEnd;
    Span S{ColumnOf[T.First], ColumnOf[T.Last] + 1, WalkBegin, WalkEnd};
    if (Columns[WalkBegin].FirstFrom == T.First)
      S.Begin = WalkBegin;
    while (S.End != WalkEnd && Columns[S.End].InFirst.empty())
      ++S.End;
    for (size_t I = S.Begin; I != S.End; ++I)
      Steps.push_back({I, Spans.size(), /*IsBetweenTurns=*/false});
    Spans.push_back(S);
  }
  StepUpTo(Columns.size() - 1);
}

size_t Cuts::firstInSCCWalk() const {
  auto Found = find_if(Steps, [&](const Step &S) {
    const Slot &At = Columns[S.Column].InFirst;
    return !At.empty() && First.Passes.at(At).RunsOn == PassList::SCC;
  });
  if (Found == Steps.end())
    return 0;
  size_t WalkBegin = Spans[Found->Turn].WalkBegin;
  return find_if(Steps, [&](const Step &S) { return S.Column >= WalkBegin; }) -
         Steps.begin();
}

Experiment Cuts::firstPart(size_t Cut) const {
  Experiment E;
  E.Keep = Experiment::Stop;
  if (Cut != last()) {
    E.LastTurn = Steps[Cut].Turn;
    E.To = Columns[Steps[Cut].Column].FirstFrom;
  }
  return E;
}

Experiment Cuts::secondPart(size_t Cut) const {
  Experiment E;
  if (Cut == last() || Steps[Cut].IsBetweenTurns) {
    E.From = Columns[Cut == last() ? Columns.size() - 1 : Steps[Cut].Column]
                 .SecondFrom;
    return E;
  }
  // Within a walk, each function resumes where the first compiler left it.
  const Step &Here = Steps[Cut];
  E.From = Columns[Spans[Here.Turn].WalkBegin].SecondFrom;
  for (size_t T = 0; T <= Here.Turn; ++T)
    if (Spans[T].WalkBegin == Spans[Here.Turn].WalkBegin)
      for (const std::string &Name : First.Turns[T].Functions)
        E.FromIn[Name] =
            Columns[T == Here.Turn ? Here.Column : Spans[T].End].SecondFrom;
  return E;
}

Experiment Cuts::Handover::alone(const Slot &At) const {
  Experiment E;
  E.Keep = Experiment::Stop;
  E.To = At.empty() ? Slot() : irsummary::after(At);
  E.From = Functions.empty() ? At : irsummary::after({});
  for (const std::string &Name : Functions)
    E.FromIn[Name] = At;
  return E;
}

Cuts::Handover Cuts::after(size_t Cut) const {
  const Step &S = Steps[Cut];
  const Column &C = Columns[S.Column];
  return {C.InFirst, C.InSecond, &passOf(C),
          S.IsBetweenTurns
              ? ArrayRef<std::string>()
              : ArrayRef<std::string>(First.Turns[S.Turn].Functions)};
}

} // namespace irsummary
