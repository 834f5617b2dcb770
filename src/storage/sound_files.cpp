#include <fmt/core.h>

#include "json.hpp"
#include "voxel_tanks/storage/assets.hpp"

namespace vt::storage {
namespace {

using sound::Instrument;

struct Knob {
    std::string_view name;
    float Instrument::*value;
    float least;
    float most;
};

constexpr std::array knobs{
    Knob{"volume", &Instrument::volume, 0, 2},
    Knob{"duty", &Instrument::duty, 0.05F, 0.95F},
    Knob{"attack", &Instrument::attack, 0.0005F, 5},
    Knob{"decay", &Instrument::decay, 0.001F, 20},
    Knob{"sustain", &Instrument::sustain, 0, 1},
    Knob{"release", &Instrument::release, 0.002F, 5},
    Knob{"slide", &Instrument::slide, -96, 96},
    Knob{"slide_time", &Instrument::slide_time, 0.001F, 5},
    Knob{"vibrato", &Instrument::vibrato, 0, 12},
    Knob{"cutoff", &Instrument::cutoff, 20, 20'000},
    Knob{"pan", &Instrument::pan, -1, 1},
    Knob{"echo", &Instrument::echo, 0, 1},
};

Instrument instrument_in(const Field& field) {
    Instrument instrument{.wave = field["wave"].name<sound::Wave>()};
    for (const Knob& knob : knobs)
        if (const auto setting = field.optional(knob.name))
            instrument.*knob.value = setting->number(knob.least, knob.most);
    return instrument;
}

sound::ByName<std::string> texts_in(const Field& field) {
    sound::ByName<std::string> texts;
    for (const auto& [name, text] : field.members()) texts.emplace(name, text.text());
    return texts;
}

}

std::map<sound::Effect, sound::Tune> parse_effects(std::string_view text) {
    const Json document = parse_json(text);
    std::map<sound::Effect, sound::Tune> effects;
    for (const sound::Effect effect : every<sound::Effect>()) {
        for (const Field& layer : Field(document)[name_of(effect)].items()) {
            const auto start = layer.optional("start");
            append_phrase(effects[effect],
                          {instrument_in(layer), layer["notes"].text(), start ? start->number(0, 5) : 0,
                           layer["step"].number(0.001F, 5)});
        }
    }
    return effects;
}

sound::Tune parse_music(std::string_view text) {
    const Json document = parse_json(text);
    const Field root(document);
    sound::Song song{.tempo = root["tempo"].number(30, 300),
                     .patterns = texts_in(root["patterns"]),
                     .order = root["order"].text()};
    for (const auto& [name, instrument] : root["instruments"].members())
        song.instruments.emplace(name, instrument_in(instrument));
    for (const auto& [name, voices] : root["sections"].members())
        song.sections.emplace(name, texts_in(voices));
    return arranged(song);
}

sound::Library read_sounds(const Path& assets) {
    sound::Library library{.effects =
                               read_as(assets / "sound" / "effects.json", largest_asset, parse_effects)};
    for (const sound::Music music : every<sound::Music>())
        library.songs.emplace(music, read_as(assets / "sound" / fmt::format("{}.json", name_of(music)),
                                             largest_asset, parse_music));
    return library;
}

}
