#include <fmt/format.h>

#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/formats/json.hpp"

namespace vt::content {
namespace {

using sound::Instrument;

struct InstrumentParameter {
    std::string_view name;
    float Instrument::*value;
    float least;
    float most;
};

constexpr std::array parameters{
    InstrumentParameter{"volume", &Instrument::volume, 0, 2},
    InstrumentParameter{"duty", &Instrument::duty, 0.05F, 0.95F},
    InstrumentParameter{"attack", &Instrument::attack, 0.0005F, 5},
    InstrumentParameter{"decay", &Instrument::decay, 0.001F, 20},
    InstrumentParameter{"sustain", &Instrument::sustain, 0, 1},
    InstrumentParameter{"release", &Instrument::release, 0.002F, 5},
    InstrumentParameter{"slide", &Instrument::slide, -96, 96},
    InstrumentParameter{"slide_time", &Instrument::slide_time, 0.001F, 5},
    InstrumentParameter{"vibrato", &Instrument::vibrato, 0, 12},
    InstrumentParameter{"cutoff", &Instrument::cutoff, 20, 20'000},
    InstrumentParameter{"pan", &Instrument::pan, -1, 1},
    InstrumentParameter{"echo", &Instrument::echo, 0, 1},
};

Instrument instrument_in(const formats::JsonNode& field) {
    Instrument instrument{.wave = field["wave"].name<sound::Waveform>()};
    for (const InstrumentParameter& parameter : parameters)
        if (const auto setting = field.optional(parameter.name))
            instrument.*parameter.value = setting->number(parameter.least, parameter.most);
    return instrument;
}

sound::ByName<std::string> texts_in(const formats::JsonNode& field) {
    sound::ByName<std::string> texts;
    for (const auto& [name, text] : field.members()) texts.emplace(name, text.text());
    return texts;
}

}

std::map<sound::Effect, sound::Sequence> parse_sound_effects(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    std::map<sound::Effect, sound::Sequence> effects;
    for (const sound::Effect effect : every<sound::Effect>()) {
        for (const formats::JsonNode& layer : formats::JsonNode(document)[name_of(effect)].items()) {
            const auto start = layer.optional("start");
            append_phrase(effects[effect],
                          {instrument_in(layer), layer["notes"].text(), start ? start->number(0, 5) : 0,
                           layer["step"].number(0.001F, 5)});
        }
    }
    return effects;
}

sound::Sequence parse_music(std::string_view text) {
    const formats::Json document = formats::parse_json(text);
    const formats::JsonNode root(document);
    sound::Song song{.tempo = root["tempo"].number(30, 300),
                     .patterns = texts_in(root["patterns"]),
                     .order = root["order"].text()};
    for (const auto& [name, instrument] : root["instruments"].members())
        song.instruments.emplace(name, instrument_in(instrument));
    for (const auto& [name, voices] : root["sections"].members())
        song.sections.emplace(name, texts_in(voices));
    return arranged(song);
}

sound::Library read_sounds(const io::Path& assets) {
    sound::Library library{
        .effects = io::read_as(assets / "sound" / "effects.json", largest_asset, parse_sound_effects)};
    for (const sound::Music music : every<sound::Music>())
        library.songs.emplace(music, io::read_as(assets / "sound" / fmt::format("{}.json", name_of(music)),
                                                 largest_asset, parse_music));
    return library;
}

}
