#include <cstdlib>

namespace {

// NOLINTBEGIN(concurrency-mt-unsafe)
[[gnu::constructor]] void set_test_environment() {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("RC_PARAMS", "seed=36 max_success=40", 0);
}
// NOLINTEND(concurrency-mt-unsafe)

}
