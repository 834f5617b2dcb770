#pragma once

#include <functional>
#include <stop_token>

#include "voxel_tanks/replay/fingerprint.hpp"

namespace vt::replay {

enum class Fault : std::uint8_t { rules, map, enemy, course, claim, signature, snapshot, interrupted };

constexpr auto names_of(Fault) {
    return name_list("rules", "map", "enemy", "course", "claim", "signature", "snapshot", "interrupted");
}

struct Audit {
    std::optional<Fault> fault;
    std::string explanation;
    bool older = false;
};

struct AuditTerms {
    std::stop_token stop;
    std::span<const Fingerprint> released = released_rules;
    std::function<void(Ticks)> on_tick;
};

Audit audit(const AnyRecording& recording, const AuditTerms& terms = {});
Audit audit(const AnySave& save, const AuditTerms& terms = {});

}
