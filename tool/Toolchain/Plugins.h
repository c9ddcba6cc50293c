//===- Plugins.h - The plugins for each LLVM that are at hand ---*- C++ -*-===//
//
// Each build, and each installed LLVM major, has a folder with a plugin and a
// tool. The folders lie side by side: build and build-19, or ir-summary/22 and
// ir-summary/19.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_TOOLCHAIN_PLUGINS_H
#define IRSUMMARY_TOOL_TOOLCHAIN_PLUGINS_H

#include "Support/LLVM.h"
#include <map>
#include <string>

namespace irsummary {

/// The folder of the running tool.
std::string ownFolder();

/// The plugin in that folder; empty if there is none.
std::string ownPlugin();

/// By LLVM major: our own plugin, and the newest in the folders beside ours.
std::map<unsigned, std::string> findPlugins();

/// The LLVM major that the plugin at \p Path is for.
Expected<unsigned> majorOfPlugin(const std::string &Path);

/// Starts the command again with the tool that lies beside \p Plugin, whose
/// LLVM is newer and so can read newer bitcode. Returns only if there is none.
Error handOverToToolOf(StringRef Plugin);

} // namespace irsummary

#endif // IRSUMMARY_TOOL_TOOLCHAIN_PLUGINS_H
