#include "meander.hpp"

namespace vt::battle::arenas {

Course meander(int middle_row, int swing, Random& random) {
    constexpr int shortest_bend = 10;
    constexpr int longest_bend = 18;
    Course course{};
    int side = random.chance(50) ? 1 : -1;
    int from = -side * swing;
    for (int x = -random.below(shortest_bend); x < field_tiles; side = -side) {
        const int length = random.between(shortest_bend, longest_bend);
        const int to = side * random.between(swing / 2, swing);
        for (int step = 0; step < length && x < field_tiles; ++step, ++x) {
            const int eased = step * step * (3 * length - 2 * step);
            if (x >= 0) course[x] = middle_row + from + (to - from) * eased / (length * length * length);
        }
        from = to;
    }
    return course;
}

}
