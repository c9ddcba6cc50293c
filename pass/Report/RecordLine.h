//===- RecordLine.h - One line of JSON Lines --------------------*- C++ -*-===//

#ifndef IRSUMMARY_REPORT_RECORDLINE_H
#define IRSUMMARY_REPORT_RECORDLINE_H

#include "Model/Hunk.h"
#include "Model/Summary.h"
#include "llvm/Support/JSON.h"

namespace irsummary {

/// A record that is being written. The destructor ends its line.
class RecordLine : public llvm::json::OStream {
public:
  RecordLine(raw_ostream &OS, StringRef Kind, unsigned Schema = SchemaVersion);
  /// Starts with the keys that say which module the record is about. What was
  /// read from an older schema is written in that schema.
  RecordLine(raw_ostream &OS, StringRef Kind, const Origin &From);
  ~RecordLine();

  /// For text from the user's IR, which need not be UTF-8.
  void name(StringRef Key, StringRef Name);
  void nameIfAny(StringRef Key, StringRef Name);
  void names(StringRef Key, ArrayRef<std::string> Names);

  /// Writes nothing unless \p IsSet.
  void flag(StringRef Key, bool IsSet);
  /// Writes nothing if \p Print is unknown.
  void fingerprint(StringRef Key, Fingerprint Print);
  /// Writes null for a null \p M, and leaves out unknown metrics.
  void metrics(StringRef Key, const Metrics *M);
  /// Writes nothing if there are none.
  void hunks(ArrayRef<Hunk> Hunks);
  void opcodes(StringRef Key, const OpcodeCounts &Opcodes);

private:
  raw_ostream &Out;
};

} // namespace irsummary

#endif // IRSUMMARY_REPORT_RECORDLINE_H
