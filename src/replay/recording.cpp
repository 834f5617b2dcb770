#include "voxel_tanks/replay/recording.hpp"

namespace vt::replay {

Summary summary_of(const AnyRecording& recording) {
    return std::visit([](const auto& known) { return summary_of(known); }, recording);
}

Summary summary_of(const AnySave& save) {
    return std::visit([](const auto& known) { return summary_of(known.recording); }, save);
}

AnyRecording recording_in(const AnySave& save) {
    return std::visit([](const auto& known) { return AnyRecording(known.recording); }, save);
}

Metadata& metadata_of(AnyRecording& recording) {
    return std::visit([](auto& known) -> Metadata& { return known.metadata; }, recording);
}

Metadata& metadata_of(AnySave& save) {
    return std::visit([](auto& known) -> Metadata& { return known.recording.metadata; }, save);
}

Checksum seal_in(const AnySave& save) {
    return std::visit([](const auto& known) { return known.recording.seal; }, save);
}

AnySave renumbered(AnySave save, GameId game) {
    const auto renumber = [game](auto& known) {
        const auto true_seal = [&] { return seal_of(known.recording, known.snapshot); };
        const bool was_sealed = known.recording.seal == true_seal();
        known.recording.metadata.game = game;
        if (was_sealed) known.recording.seal = true_seal();
    };
    std::visit(renumber, save);
    return save;
}

Checksum checkpoint_of(Seed checksum) {
    return static_cast<Checksum>(static_cast<std::uint32_t>(checksum));
}

Checksum seal_of(const Summary& summary, Seed checksum) {
    const Metadata& metadata = summary.metadata;
    const std::size_t driver = metadata.bot ? 1 + index_of(*metadata.bot) : 0;
    return checkpoint_of(
        hash_combine(checksum, metadata.game, driver, metadata.slowed, summary.seed, summary.practice));
}

}
