#include "voxel_tanks/platform/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace vt::platform {

void share_one_heap() {
#ifdef __GLIBC__
    // glibc gives each thread an arena, whose free memory no other thread can use.
    mallopt(M_ARENA_MAX, 1);  // NOLINT(concurrency-mt-unsafe)
    constexpr int largest_block_in_heap = 192 * 1024;
    mallopt(M_MMAP_THRESHOLD, largest_block_in_heap);  // NOLINT(concurrency-mt-unsafe)
#endif
}

void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}
