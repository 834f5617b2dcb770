#pragma once

#include <fstream>

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/replay/simulation.hpp"

namespace vt::profile {

std::string event_lines(Ticks now, replay::AnyEvents events);
std::string event_log_failure(const io::Path& file, std::string_view cause);

class EventLog {
public:
    explicit EventLog(io::Path file);

    void write(Ticks now, replay::AnyEvents events) { append(event_lines(now, events)); }
    void append(std::string_view lines);

private:
    void check() const;

    io::Path file_;
    std::ofstream stream_;
};

}
