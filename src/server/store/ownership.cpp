#include "voxel_tanks/server/store/ownership.hpp"

#include <set>

namespace vt::server {
namespace {

constexpr std::size_t opening_waypoints = 24;
constexpr std::size_t spread_waypoints = 24;
constexpr std::int64_t beyond_coincidence = 12;
constexpr std::int64_t least_evidence = 4;

std::set<Waypoint> sample_of(std::span<const Waypoint> course) {
    const auto opening = course.first(std::min(opening_waypoints, course.size()));
    std::set<Waypoint> sample(opening.begin(), opening.end());
    for (std::size_t part = 1; part <= spread_waypoints; ++part)
        sample.insert(course[(course.size() - 1) * part / spread_waypoints]);
    return sample;
}

bool is_a_copy(std::int64_t shared, std::int64_t sampled) {
    return shared >= std::clamp(sampled / 2 + 1, std::min(least_evidence, sampled), beyond_coincidence);
}

}

void record_course(Connection& store, UploadNumber upload, std::span<const Waypoint> course) {
    if (course.empty()) return;
    const std::set<Waypoint> sample = sample_of(course);
    for (const Waypoint waypoint : sample) store.run("INSERT INTO waypoints VALUES (?, ?)", waypoint, upload);
    store.run("UPDATE uploads SET waypoints = ? WHERE number = ?", std::ssize(sample), upload);
}

std::vector<UploadNumber> rivals_for_course(Connection& store, PlayerId player,
                                            std::span<const Waypoint> course) {
    std::map<UploadNumber, std::int64_t> shared;
    for (const Waypoint waypoint : course)
        for (Statement row = store.query("SELECT upload FROM waypoints WHERE waypoint = ?", waypoint);
             row.next();)
            ++shared[UploadNumber{row.integer(0)}];
    std::vector<UploadNumber> same;
    for (const auto& [upload, count] : shared) {
        const auto sampled = store.number(
            "SELECT waypoints FROM uploads WHERE number = ? AND (player != ? OR status = 'refused')", upload,
            player);
        if (sampled && is_a_copy(count, *sampled)) same.push_back(upload);
    }
    return same;
}

}
