#pragma once

#include "voxel_tanks/formats/game_outline.hpp"
#include "voxel_tanks/server/store/players.hpp"

namespace vt::server {

enum class UploadNumber : std::int64_t {};

struct Upload {
    UploadNumber number{};
    PlayerId player{};
    formats::GameKind kind{};
    api::Receipt receipt;
    Time arrived;
    bool has_file = false;
    std::optional<Day> daily;
};

api::UploadId id_for(Connection& store, PlayerId player, std::string_view text);
std::optional<Upload> find_upload(Connection& store, const api::UploadId& id);
std::optional<Upload> find_upload(Connection& store, UploadNumber number);
Upload add_upload(Connection& store, PlayerId player, std::string_view text,
                  const formats::GameOutline& outline, Time now);
void read_file(Connection& store, UploadNumber upload,
               const std::function<void(std::string_view)>& take_piece);
std::vector<api::ListedGame> games_of(Connection& store, PlayerId player);
void remove_upload(Connection& store, UploadNumber upload);
void drop_unneeded_files(Connection& store, PlayerId player);

}
