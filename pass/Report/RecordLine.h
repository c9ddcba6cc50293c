//===- RecordLine.h - One line of JSON Lines --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_RECORDLINE_H
#define IRSUMMARY_REPORT_RECORDLINE_H

#include "Model/Summary.h"
#include "llvm/Support/JSON.h"

namespace irsummary {

inline constexpr int SchemaVersion = 1;

/// A record that is being written. The destructor ends its line.
class RecordLine : public llvm::json::OStream {
public:
  RecordLine(raw_ostream &OS, StringRef Kind);
  ~RecordLine();

  /// The keys that say which module a record is about.
  void origin(const Origin &From);

  /// For text from the user's IR, which need not be UTF-8.
  void name(StringRef Key, StringRef Name);
  void nameIfAny(StringRef Key, StringRef Name);
  void names(StringRef Key, ArrayRef<std::string> Names);

  /// Writes nothing unless \p IsSet.
  void flag(StringRef Key, bool IsSet);
  /// Writes null for a null \p M.
  void metrics(StringRef Key, const Metrics *M);
  void opcodes(StringRef Key, const OpcodeCounts &Opcodes);

private:
  raw_ostream &Out;
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RECORDLINE_H
