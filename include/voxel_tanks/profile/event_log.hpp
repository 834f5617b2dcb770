#pragma once

#include <fstream>

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::profile {

class EventLog {
public:
    explicit EventLog(io::Path file);

    void write(Ticks now, replay::AnyEvents events);

private:
    void check() const;

    io::Path file_;
    std::ofstream stream_;
};

}
