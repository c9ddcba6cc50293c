//===- Intrinsics.cpp - What an intrinsic costs once it is compiled -------===//

#include "Analysis/Intrinsics.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace irsummary {

/// "memcpy.p0.p0.i64" for "llvm.memcpy.p0.p0.i64".
static StringRef withoutPrefixes(StringRef Name) {
  Name.consume_front("llvm.");
  Name.consume_front("experimental.constrained.");
  Name.consume_front("vp.");
  return Name;
}

StringRef operationOf(StringRef Intrinsic) {
  return withoutPrefixes(Intrinsic).split('.').first;
}

/// Goes by name, because the set of intrinsics differs between versions.
static IntrinsicCosts::Kind kindOf(StringRef Name) {
  auto [Operation, Rest] = withoutPrefixes(Name).split('.');
  auto IsOneOf = [Operation = Operation](ArrayRef<StringRef> Names) {
    return is_contained(Names, Operation);
  };
  if (IsOneOf({"fdiv", "frem", "sdiv", "udiv", "srem", "urem"}))
    return IntrinsicCosts::Division;
  if (IsOneOf({"memcpy", "memmove", "memset"}) && !startsWith(Rest, "inline"))
    return IntrinsicCosts::MemoryOperation;
  if (IsOneOf({"acos", "asin",   "atan",     "atan2",  "cos",   "cosh",
               "exp",  "exp10",  "exp2",     "frexp",  "ldexp", "llround",
               "log",  "log10",  "log2",     "lround", "modf",  "pow",
               "sin",  "sincos", "sincospi", "sinh",   "tan",   "tanh"}))
    return IntrinsicCosts::LibraryCall;
  return IntrinsicCosts::Cheap;
}

IntrinsicCosts::Kind IntrinsicCosts::of(const CallBase &Call,
                                        const Function &Intrinsic) {
  unsigned ID = Intrinsic.getIntrinsicID();
  if (ID >= ByID.size())
    ByID.resize(ID + 1);
  // ID 0 is shared by the intrinsics that this LLVM does not know.
  if (ByID[ID] == Unknown || ID == 0)
    ByID[ID] = kindOf(Intrinsic.getName());

  auto Argument = [&](unsigned N) {
    return N < Call.arg_size() ? Call.getArgOperand(N) : nullptr;
  };
  if (ByID[ID] == Division)
    return isa_and_nonnull<Constant>(Argument(1)) ? Cheap : Division;
  if (ByID[ID] != MemoryOperation)
    return ByID[ID];
  // About what back ends turn into loads and stores.
  constexpr unsigned LargestInline = 128;
  const auto *Size = dyn_cast_or_null<ConstantInt>(Argument(2));
  return Size && Size->getValue().ule(LargestInline) ? Cheap : LibraryCall;
}

bool isPanic(const CallBase &Call) {
  if (!Call.doesNotReturn())
    return false;
  // When a pass finds that a function never returns, its callers have not
  // changed. They do when the code after the call is removed.
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->isDeclaration() ||
      Call.getAttributes().hasFnAttr(Attribute::NoReturn))
    return true;
  const auto *Invoke = dyn_cast<InvokeInst>(&Call);
  const BasicBlock *Next = Invoke ? Invoke->getNormalDest() : Call.getParent();
  return isa_and_nonnull<UnreachableInst>(Next->getTerminator());
}

AttributeList attributesOf(const CallBase &Call) {
  return Call.isLifetimeStartOrEnd() ? AttributeList() : Call.getAttributes();
}

} // namespace irsummary
