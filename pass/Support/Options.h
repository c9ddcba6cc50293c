//===- Options.h - Tables of named options ----------------------*- C++ -*-===//
//
// Options live in the struct of whoever reads them, which also describes each
// of them once, as a row of a table. The same rows parse pass parameters,
// IR_SUMMARY and the tool's command line, and print its help.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_SUPPORT_OPTIONS_H
#define IRSUMMARY_SUPPORT_OPTIONS_H

#include "Support/LLVM.h"
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace irsummary {

struct Option {
  StringRef Name;
  StringRef ValueName; ///< Empty for a flag.
  std::string Help;
  std::function<Error(StringRef Value)> Set;
};

/// Refers to the fields that it sets, which must outlive it.
class OptionTable {
public:
  void add(Option Row) { Rows.push_back(std::move(Row)); }
  void addFlag(StringRef Name, StringRef Help, bool &Field);

  /// \p Field holds a string or a number, which may be optional, or a list of
  /// strings for an option that can be repeated.
  template <typename T>
  void add(StringRef Name, StringRef ValueName, StringRef Help, T &Field) {
    add({Name, ValueName, Help.str(),
         [&Field](StringRef Value) { return assign(Field, Value); }});
  }

  /// The value must be one of \p Choices, and sets \p Field to its partner.
  template <typename T>
  void addChoice(StringRef Name, StringRef ValueName, StringRef Help, T &Field,
                 std::vector<std::pair<StringRef, T>> Choices) {
    add({Name, ValueName, Help.str(),
         [&Field, Choices = std::move(Choices)](StringRef Value) {
           std::string Valid;
           for (const auto &[Word, Meaning] : Choices) {
             if (Word == Value) {
               Field = Meaning;
               return Error(Error::success());
             }
             Valid += (Valid.empty() ? "" : ", ") + Word.str();
           }
           return makeError("valid values: " + Valid);
         }});
  }

  ArrayRef<Option> rows() const { return Rows; }
  bool takesValue(StringRef Name) const;

  Error set(StringRef Name, std::optional<StringRef> Value) const;
  /// Sets the options in \p Text, which has the form "a=1;b".
  Error parse(StringRef Text) const;

private:
  static Error assign(std::string &Field, StringRef Value);
  static Error assign(std::vector<std::string> &Field, StringRef Value);
  static Error assign(unsigned &Field, StringRef Value);
  template <typename T>
  static Error assign(std::optional<T> &Field, StringRef Value) {
    return assign(Field.emplace(), Value);
  }

  std::vector<Option> Rows;
};

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_OPTIONS_H
