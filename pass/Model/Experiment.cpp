//===- Experiment.cpp - Running part of a pipeline on part of a module ----===//

#include "Model/Experiment.h"
#include "Model/Coder.h"

using namespace llvm;

namespace irsummary {

template <typename C> void fields(C &On, Slice &S) {
  On(S.Roots, S.Depth, S.WithCallers, S.Inlined, S.Vanishing);
}
template <typename C> void fields(C &On, Experiment &E) {
  On(E.Part, E.From, E.To, E.FromIn, E.LastTurn, E.Keep, E.ListsPasses);
}
template <typename C> void fields(C &On, PassList::Pass &P) {
  On(P.Name, P.Class, P.RunsOn, P.Walk);
}
template <typename C> void fields(C &On, PassList::Turn &T) {
  On(T.Functions, T.First, T.Last);
}
template <typename C> void fields(C &On, PassList &L) { On(L.Passes, L.Turns); }

std::string Experiment::encode() const { return encodeValue(*this); }
std::string PassList::encode() const { return encodeValue(*this); }

Expected<Experiment> Experiment::decode(StringRef Text) {
  return decodeValue<Experiment>(Text);
}
Expected<PassList> PassList::decode(StringRef Text) {
  return decodeValue<PassList>(Text);
}

} // namespace irsummary
