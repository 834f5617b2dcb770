#include <iostream>
#include <span>

#include "voxel_tanks/storage/game_files.hpp"
#include "voxel_tanks/storage/reports.hpp"

int main(int count, char** arguments) try {
    int failures = 0;
    for (const char* file : std::span(arguments, count).subspan(1)) {
        const vt::replay::AnyRecording recording = vt::storage::read_replay(file);
        const vt::replay::Audit found = audit(recording);
        std::cout << vt::storage::verdict_line(summary_of(recording), found) << '\n';
        if (found.fault) ++failures;
    }
    return failures == 0 ? 0 : 1;
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
