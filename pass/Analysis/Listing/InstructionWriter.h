//===- InstructionWriter.h - Instructions in a listing ----------*- C++ -*-===//
//
// This follows the syntax of LLVM's printer instead of calling it, because
// Instruction::print visits every global of the module on each call, and bakes
// the numbers of values, attribute groups and metadata into its text.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_ANALYSIS_LISTING_INSTRUCTIONWRITER_H
#define IRSUMMARY_ANALYSIS_LISTING_INSTRUCTIONWRITER_H

#include "Analysis/Listing/MetadataWriter.h"

namespace llvm {
class CallBase;
class Instruction;
} // namespace llvm

namespace irsummary {

class InstructionWriter {
public:
  /// Everything is appended to \p Out.
  explicit InstructionWriter(Phrase &Out) : Out(Out) {}

  /// Appends the `define` line, and prepares for the instructions of \p F.
  void writeSignature(const llvm::Function &F);

  /// Appends \p I without the "%x = " before it or a newline after it. Calls
  /// \p EndLine where a switch goes on to another line.
  void write(const llvm::Instruction &I, function_ref<void()> EndLine);

  TypeWriter &types() { return Types; }

private:
  void writeValue(const llvm::Value *V);
  void writeTyped(const llvm::Value *V);
  /// Appends the operands from \p Begin up to \p End, each with its type.
  void writeOperands(const llvm::Instruction &I, unsigned Begin, unsigned End);
  void writeCall(const llvm::CallBase &Call);
  bool writeMemoryAccess(const llvm::Instruction &I);
  bool writeBranch(const llvm::Instruction &I, function_ref<void()> EndLine);
  bool writeExceptionHandling(const llvm::Instruction &I);
  void writeComputation(const llvm::Instruction &I);
  void writePlacement(const llvm::Function &F);

  Phrase &Out;
  TypeWriter Types;
  ConstantWriter Constants{Types};
  MetadataWriter Nodes{Constants};
  SmallVector<MetadataWriter::Attachment, 8> Attachments;
};

} // namespace irsummary

#endif // IRSUMMARY_ANALYSIS_LISTING_INSTRUCTIONWRITER_H
