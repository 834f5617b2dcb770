#include "voxel_tanks/formats/json.hpp"
#include "voxel_tanks/formats/migrations.hpp"

namespace vt::formats::migrations {

void add_players_and_edition(Json& scores) {
    if (!scores.contains("rows")) return;
    for (Json& row : scores["rows"])
        for (const char* key : {"players", "edition"})
            if (row.is_object() && !row.contains(key)) row[key] = 1;
}

}
