#pragma once

#include <map>

#include "voxel_tanks/defense/events.hpp"

namespace vt::defense {

class DamageLedger {
public:
    void record(const Events& events);
    Health dealt_from(PadId pad) const;

private:
    using Totals = std::map<PadId, Health>;

    void follow(const CommandDone& done);

    Totals totals_;
    std::vector<Totals> undo_steps_;
};

}
