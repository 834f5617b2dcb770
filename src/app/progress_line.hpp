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
        constexpr std::string_view erase_line = "\r\x1b[K";
        if (!console_.errors_go_to_terminal || text == shown_) return;
        console_.errors << (shown_.empty() ? "" : erase_line) << text << std::flush;
        shown_ = text;
    }

private:
    const Console& console_;
    std::string shown_;
};

}
