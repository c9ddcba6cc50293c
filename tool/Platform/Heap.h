//===- Heap.h - What we tell the allocator ----------------------*- C++ -*-===//
//
// The tool is linked with mimalloc, which takes the place of malloc. LLVM's
// readers make many small objects, and run a tenth faster on it.
//
//===----------------------------------------------------------------------===//

#ifndef IRSUMMARY_TOOL_PLATFORM_HEAP_H
#define IRSUMMARY_TOOL_PLATFORM_HEAP_H

namespace irsummary {

/// Has the first 30 MB of this thread's heap use huge pages, where Linux offers
/// them. Otherwise page faults take a fifth of the time of reading a module.
void preferHugePages();

/// Gives freed memory back to the system now. Call it between two large phases.
void releaseFreedMemory();

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_HEAP_H
