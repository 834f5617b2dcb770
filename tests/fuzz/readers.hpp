#pragma once

#include "file_readers.hpp"
#include "network_readers.hpp"
#include "voxel_tanks/io/encoding.hpp"

namespace vt::fuzz {

struct Reader {
    std::string_view name;
    void (*try_text)(std::string_view);

    bool accepts(std::string_view bytes) const {
        try {
            try_text(io::as_utf8(std::string(bytes)));
            return true;
        } catch (const BadInput&) {
            return false;
        }
    }
};

inline constexpr std::array readers{Reader{"replay", try_replay},
                                    Reader{"save", try_save},
                                    Reader{"scores", try_scores},
                                    Reader{"settings", try_settings},
                                    Reader{"map", try_map},
                                    Reader{"model", try_model},
                                    Reader{"palette", try_palette},
                                    Reader{"effect_presets", try_effect_presets},
                                    Reader{"sound_effects", try_sound_effects},
                                    Reader{"music", try_music},
                                    Reader{"language", try_language},
                                    Reader{"upload", try_upload},
                                    Reader{"query", try_query},
                                    Reader{"reply", try_reply},
                                    Reader{"account", try_account}};

inline const Reader& reader_named(std::string_view name) {
    return readers.at(std::ranges::find(readers, name, &Reader::name) - readers.begin());
}

}
