#pragma once

#include <fstream>

#include "voxel_tanks/replay/simulation.hpp"
#include "voxel_tanks/storage/files.hpp"

namespace vt::storage {

class EventLog {
public:
    explicit EventLog(Path file);

    void write(Ticks now, replay::AnyEvents events);

private:
    void check() const;

    Path file_;
    std::ofstream stream_;
};

}
