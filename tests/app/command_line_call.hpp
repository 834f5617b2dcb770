#pragma once

#include <sstream>

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "voxel_tanks/app/command_line.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::test::app_tests {

using Arguments = std::vector<std::string>;

struct Call {
    explicit Call(const Arguments& arguments, bool on_terminal = false)
        : status(app::run_command_line(arguments, {out, errors, on_terminal})) {}

    std::string one_line_of_error() const {
        CHECK(out.str().empty());
        CHECK(lines_of(errors.str()).size() == 1);
        return errors.str();
    }

    nlohmann::json json() const { return nlohmann::json::parse(out.str()); }

    std::ostringstream out;
    std::ostringstream errors;
    app::ExitStatus status;
};

}
