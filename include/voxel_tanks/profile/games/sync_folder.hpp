#pragma once

#include <span>
#include <stop_token>

#include "voxel_tanks/formats/game_version.hpp"
#include "voxel_tanks/profile/data_folder.hpp"

namespace vt::profile {

struct LocalGame {
    formats::GameVersion version;
    replay::Summary summary;
    std::string file;
};

struct Filing {
    formats::GameVersion version;
    bool was_written = false;
};

class SyncFolder {
public:
    explicit SyncFolder(DataFolder& folder) : folder_(folder) {}

    std::vector<LocalGame> own_games_oldest_first();
    std::optional<std::string> text_of(const LocalGame& game);
    bool is_from_version_1(const LocalGame& game) const;
    bool has_save(replay::GameId game) const;
    int damaged_copies_of(replay::GameId save) const;
    bool were_all_saves_lost() const;
    void forget_loss_of_saves();

    std::optional<Filing> file(const formats::StoredGame& verified, std::span<const LocalGame> own_games,
                               const std::stop_token& stop);
    bool set_aside(const formats::GameVersion& save);

private:
    std::optional<LocalGame> look_at(const std::string& file, formats::GameKind kind) const;
    std::optional<formats::StoredGame> read(const std::string& file) const;
    replay::GameId local_number_of(const formats::StoredGame& game, std::span<const LocalGame> own_games,
                                   const std::stop_token& stop) const;
    bool may_take_number(const formats::StoredGame& game, replay::GameId number,
                         const std::stop_token& stop) const;
    bool write(const formats::StoredGame& game, const std::string& file,
               const std::optional<formats::GameVersion>& replaced);

    DataFolder& folder_;
};

}
