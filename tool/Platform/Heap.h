//===- Heap.h - Fewer page faults -------------------------------*- C++ -*-===//

#ifndef IRSUMMARY_TOOL_PLATFORM_HEAP_H
#define IRSUMMARY_TOOL_PLATFORM_HEAP_H

namespace irsummary {

/// Has malloc keep what is freed, and use huge pages once the heap is large.
/// Otherwise page faults take a fifth of the time of reading a module.
void tuneHeap();

} // namespace irsummary

#endif // IRSUMMARY_TOOL_PLATFORM_HEAP_H
