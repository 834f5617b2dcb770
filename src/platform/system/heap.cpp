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
#endif
}

}
