#pragma once

#include <ostream>

#include "voxel_tanks/app/command_line.hpp"

namespace vt::app {

class ProgressLine {
public:
    explicit ProgressLine(const Console& console) : console_(console) {}
    ~ProgressLine() { show(""); }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void show(const std::string& text) {
        if (!console_.errors_go_to_terminal || text == shown_) return;
        if (!shown_.empty()) console_.errors << '\r' << std::string(shown_.size(), ' ') << '\r';
        console_.errors << text << std::flush;
        shown_ = text;
    }

private:
    const Console& console_;
    std::string shown_;
};

}
