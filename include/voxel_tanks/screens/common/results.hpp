#pragma once

#include <string>
#include <vector>

#include "voxel_tanks/replay/recording.hpp"
#include "voxel_tanks/ui/layout.hpp"
#include "voxel_tanks/ui/symbol.hpp"

namespace vt::screens {

enum class Ending : std::uint8_t { won, lost, finished, completed };
constexpr auto names_of(Ending) {
    return name_list("won", "lost", "finished", "completed");
}

struct Tally {
    ui::Symbol symbol{};
    std::string_view phrase;
    std::int64_t count = 0;
    std::string detail;
    Score points = 0;
};

struct Lives {
    int left = 0;
    int most = 0;
    int regained = 0;
};

struct ResultNote {
    ui::Symbol symbol{};
    std::string words;
    std::string figure;
};

struct Results {
    Ending ending = Ending::finished;
    std::vector<Tally> whole_run;
    std::vector<Tally> last_level;
    std::vector<Lives> lives;
    std::vector<ResultNote> notes;
    ui::Element showcase;
};

}
