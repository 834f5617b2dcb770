#pragma once

#include <optional>
#include <string>

namespace vt::replay {

struct ScriptedWaves {
    struct Memory {};
    struct NoCommands {};

    struct Opponents {
        Opponents(const auto&, const auto&, const auto&) {}

        static NoCommands decide(const auto&, const auto&) { return {}; }
        static Memory memory() { return {}; }
        static void restore(Memory) {}
    };

    static void record_opponents(NoCommands, const auto&) {}
    static std::optional<std::string> find_wrong_command(const auto&, NoCommands) { return std::nullopt; }
};

}
