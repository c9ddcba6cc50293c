//===- PluginStamp.h - What a plugin's file says of itself ------*- C++ -*-===//

#ifndef IRSUMMARY_SUPPORT_PLUGINSTAMP_H
#define IRSUMMARY_SUPPORT_PLUGINSTAMP_H

namespace irsummary {

/// Every plugin holds this text, followed by its LLVM's version. The
/// tool looks for it in the file, because it cannot load a plugin to ask. The
/// number changes when the two can no longer work together.
#define IR_SUMMARY_STAMP "ir-summary plugin, protocol 3, for LLVM "

/// The folder in which `record` lists the plugins, as MAJOR.so.
inline constexpr const char *PluginsVariable = "IR_SUMMARY_PLUGINS";

} // namespace irsummary

#endif // IRSUMMARY_SUPPORT_PLUGINSTAMP_H
