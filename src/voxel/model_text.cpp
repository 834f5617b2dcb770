#include "voxel_tanks/voxel/model_text.hpp"

#include <charconv>
#include <span>

#include <fmt/format.h>

#include "sculpting.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/voxel/assembly.hpp"

namespace vt::voxel {
namespace {

constexpr int widest_model = 128;
constexpr int longest_lamp_reach = 64;
constexpr std::size_t most_steps = 1000;

struct SourceLine {
    int number;
    std::string_view text;
};

using SourceLines = std::vector<SourceLine>;

[[noreturn]] void refuse(const SourceLine& line, std::string_view problem) {
    throw BadInput(fmt::format("line {}: {}", line.number, problem));
}

void require_size(std::size_t width, std::size_t depth, std::size_t height) {
    if (std::max(width, depth) > widest_model || height > tallest_model)
        throw BadInput(
            fmt::format("a model is at most {} voxels across and {} high", widest_model, tallest_model));
}

class Step {
public:
    explicit Step(SourceLine line) : line_(line), words_(words_of(line.text)) {}

    std::string_view name() const { return words_.front(); }
    std::string_view word(std::size_t index) const { return words_[index]; }
    std::size_t word_count() const { return words_.size(); }
    [[noreturn]] void refuse_as(std::string_view problem) const { refuse(line_, problem); }

    void expect(std::string_view example) const {
        if (words_.size() != words_of(example).size())
            refuse_as(fmt::format("expected a step such as '{}'", example));
    }

    int number(std::size_t index, int least, int most) const { return number_in(words_[index], least, most); }

    char symbol(std::size_t index, const Model& model) const {
        const std::string_view text = words_[index];
        if (text.size() != 1 || (text.front() != air && !model.defines(text.front())))
            refuse_as(fmt::format("'{}' is not in the palette", printable(text)));
        return text.front();
    }

    Extent extent(std::size_t index, int length) const {
        const std::string_view text = words_[index];
        const std::size_t slash = text.find('/');
        const std::string_view ends = text.substr(0, slash);
        const int step =
            slash == std::string_view::npos ? 1 : number_in(text.substr(slash + 1), 1, widest_model);
        if (ends == "*") return {0, length - 1, step};
        const std::size_t dash = ends.find('-');
        const int first = number_in(ends.substr(0, dash), 0, length - 1);
        return {first,
                dash == std::string_view::npos ? first : number_in(ends.substr(dash + 1), first, length - 1),
                step};
    }

private:
    int number_in(std::string_view text, int least, int most) const {
        int value = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most)
            refuse_as(
                fmt::format("'{}' should be a whole number from {} to {}", printable(text), least, most));
        return value;
    }

    SourceLine line_;
    std::vector<std::string_view> words_;
};

void define_material(Model& model, const Step& step) {
    const bool glows = step.word_count() == 3 && step.word(2) == "glow";
    const auto colour = step.word_count() == 2 || glows ? parse_colour(step.word(1)) : std::nullopt;
    if (!colour || step.name().size() != 1)
        step.refuse_as("expected a step, or a colour such as 'a #ff8800' or 'a #ff8800 glow'");
    model.define(step.name().front(), {*colour, glows});
}

const Model& used_model(const Step& step, const FindModel& find) {
    if (step.word_count() != 2) step.expect("use meadow/tree_1 0 0 4");
    const Model* used = find ? find(step.word(1)) : nullptr;
    if (used == nullptr) step.refuse_as(fmt::format("there is no model '{}'", printable(step.word(1))));
    return *used;
}

void add_part(Model& model, const Step& step, const FindModel& find) {
    const Model& part = used_model(step, find);
    if (step.word_count() == 2) return mount(model, part, {}, 0);
    mount(model, part, {step.number(2, 0, model.width() - 1), step.number(3, 0, model.depth() - 1)},
          step.number(4, 0, model.height() - 1));
}

void add_shape(Model& model, const Step& step, Shape shape) {
    step.expect("box a 0-7 * 0-6/2");
    sculpt(model, shape, step.symbol(1, model),
           {step.extent(2, model.width()), step.extent(3, model.depth()), step.extent(4, model.height())});
}

void add_speckles(Model& model, const Step& step) {
    step.expect("speckle a b 30 2");
    speckle(model, step.symbol(1, model), step.symbol(2, model), step.number(3, 0, 100),
            step.number(4, 1, widest_model));
}

void add_cap(Model& model, const Step& step) {
    step.expect("cap a");
    cap(model, step.symbol(1, model));
}

void add_lamp(Model& model, const Step& step) {
    step.expect("lamp #ff8800 40 4 4 12");
    const auto colour = parse_colour(step.word(1));
    if (!colour) step.refuse_as("expected a colour such as #ff8800");
    model.set_lamp({{real(step.number(3, 0, model.width())), real(step.number(4, 0, model.depth())),
                     real(step.number(5, 0, tallest_model))},
                    *colour,
                    step.number(2, 1, longest_lamp_reach)});
}

void mirror(Model& model, const Step& step) {
    if (step.word_count() != 2 || (step.word(1) != "x" && step.word(1) != "y"))
        step.refuse_as("expected 'mirror x' or 'mirror y'");
    (step.word(1) == "x" ? mirror_west_half : mirror_north_half)(model);
}

void double_size(Model& model, const Step& step) {
    step.expect("double");
    require_size(2 * model.width(), 2 * model.depth(), 2 * model.height());
    model = doubled(model);
}

void apply(Model& model, const Step& step, const FindModel& find) {
    if (const auto shape = named<Shape>(step.name())) return add_shape(model, step, *shape);
    if (step.name() == "use") return add_part(model, step, find);
    if (step.name() == "speckle") return add_speckles(model, step);
    if (step.name() == "cap") return add_cap(model, step);
    if (step.name() == "lamp") return add_lamp(model, step);
    if (step.name() == "mirror") return mirror(model, step);
    if (step.name() == "double") return double_size(model, step);
    define_material(model, step);
}

Model starting_model(const Step& step, const FindModel& find) {
    if (step.name() == "use" && step.word_count() == 2) return used_model(step, find);
    if (step.name() != "size")
        step.refuse_as(
            "a model starts with 'size' or 'use', or has a line 'layer' with rows of voxels under it");
    step.expect("size 8 8 6");
    return {step.number(1, 1, widest_model), step.number(2, 1, widest_model),
            step.number(3, 1, tallest_model)};
}

Model sculpted_model(const SourceLines& steps, const FindModel& find) {
    if (steps.empty() || steps.size() > most_steps)
        throw BadInput(fmt::format("a model has 1 to {} steps, or is drawn in layers", most_steps));
    Model model = starting_model(Step(steps.front()), find);
    for (const SourceLine& line : std::span(steps).subspan(1)) apply(model, Step(line), find);
    return model;
}

void fill_layer(Model& model, const SourceLines& layer, int z) {
    if (std::ssize(layer) != model.depth())
        throw BadInput(fmt::format("layer {} has {} rows, not {}", z + 1, layer.size(), model.depth()));
    for (int y = 0; y < model.depth(); ++y) {
        const std::string_view row = layer[y].text;
        if (std::ssize(row) != model.width())
            refuse(layer[y], fmt::format("the row is not {} voxels wide", model.width()));
        for (int x = 0; x < model.width(); ++x) {
            if (row[x] != air && !model.defines(row[x]))
                refuse(layer[y], fmt::format("'{}' is not in the palette", printable(row.substr(x, 1))));
            model.put(x, y, z, row[x]);
        }
    }
}

Model layered_model(const SourceLines& palette, const std::vector<SourceLines>& layers) {
    if (layers.front().empty()) throw BadInput("a line 'layer' needs rows of voxels under it");
    const std::size_t width = layers.front().front().text.size();
    require_size(width, layers.front().size(), layers.size());
    Model model(static_cast<int>(width), static_cast<int>(layers.front().size()),
                static_cast<int>(layers.size()));
    for (const SourceLine& line : palette) define_material(model, Step(line));
    for (int z = 0; z < model.height(); ++z) fill_layer(model, layers[z], z);
    return model;
}

}

Model parse_model(std::string_view text, const FindModel& find) {
    require_utf8(text);
    SourceLines steps;
    std::vector<SourceLines> layers;
    for (int number = 0; const std::string_view untrimmed : lines_of(text)) {
        const SourceLine line{++number, trimmed(untrimmed)};
        if (line.text == "layer")
            layers.emplace_back();
        else if (!line.text.empty())
            (layers.empty() ? steps : layers.back()).push_back(line);
    }
    return layers.empty() ? sculpted_model(steps, find) : layered_model(steps, layers);
}

}
