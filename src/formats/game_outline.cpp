#include "voxel_tanks/formats/game_outline.hpp"

#include "limited_parser.hpp"
#include "voxel_tanks/formats/migrations.hpp"

namespace vt::formats {
namespace {

class OutlineParser final : public LimitedParser {
public:
    bool null() override { return count_value(); }
    bool boolean(bool) override { return count_value(); }
    bool number_integer(std::int64_t) override { return count_value(); }
    bool number_float(double, const std::string&) override { return count_value(); }
    bool start_object(std::size_t) override { return allow_depth(++depth_); }
    bool start_array(std::size_t) override { return allow_depth(++depth_); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        key_ = std::move(name);
        return true;
    }

    bool number_unsigned(std::uint64_t value) override {
        constexpr std::uint64_t largest = std::numeric_limits<std::int64_t>::max();
        if (is_at("ticks")) ticks_ = static_cast<std::int64_t>(std::min(value, largest));
        return count_value();
    }

    bool string(std::string& value) override {
        if (is_at("format")) format_ = std::move(value);
        return count_value();
    }

    GameOutline outline() const {
        if (damage()) throw BadInput(*damage());
        if (format_ != replay_format.name && format_ != save_format.name)
            throw BadInput(
                fmt::format(R"(format should be "{}" or "{}")", replay_format.name, save_format.name));
        return {format_ == save_format.name ? GameKind::save : GameKind::replay, ticks_};
    }

private:
    bool is_at(std::string_view key) const { return depth_ == 1 && key_ == key; }

    bool close() {
        --depth_;
        return count_value();
    }

    std::size_t depth_ = 0;
    std::string key_;
    std::string format_;
    std::int64_t ticks_ = 0;
};

}

GameOutline outline_of(std::string_view text) {
    OutlineParser parser;
    parser.parse(text);
    return parser.outline();
}

}
