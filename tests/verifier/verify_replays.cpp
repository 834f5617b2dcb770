#include <iostream>
#include <span>

#include "voxel_tanks/formats/game_formats.hpp"
#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/verification/verify.hpp"

int main(int count, char** arguments) try {
    using namespace vt;
    int failures = 0;
    for (const char* file : std::span(arguments, count).subspan(1)) {
        const replay::AnyRecording recording = io::read_as(file, io::megabytes, formats::parse_replay);
        const verification::Verification found = verification::verify(recording);
        std::cout << file << ": " << (found.fault ? found.explanation : "verified") << ", score "
                  << summary_of(recording).claim.score << '\n';
        if (found.fault) ++failures;
    }
    return failures == 0 ? 0 : 1;
} catch (const std::exception& problem) {
    std::cerr << problem.what() << '\n';
    return 1;
}
