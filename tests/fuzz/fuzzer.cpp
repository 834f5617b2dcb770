#include <span>

#include "readers.hpp"

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's signatures.
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

namespace {

constexpr std::string_view reader_option = "--reader=";
constexpr std::string_view digits = "-0123456789";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz_";

const vt::fuzz::Reader* chosen_reader = nullptr;

struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
};

Stretch some_run_of(std::string_view marks, std::string_view text, vt::Random& random) {
    const std::size_t inside = text.find_first_of(marks, random.below(static_cast<int>(text.size())));
    if (inside == std::string_view::npos) return {};
    const std::size_t start = text.find_last_not_of(marks, inside) + 1;
    return {start, std::min(text.find_first_not_of(marks, inside), text.size()) - start};
}

std::string some_number(vt::Random& random) {
    std::int64_t number = random.pick(std::array{0, 1, 1, 1, 2, 3, 5, 9, 36});
    for (int zeros = random.below(2) * random.below(random.between(1, 16)); zeros > 0; --zeros) number *= 10;
    number -= random.below(4) / 3;
    return std::to_string(random.chance(5) ? -number : number);
}

void change_a_value(std::string& text, vt::Random& random) {
    const std::string_view marks = random.chance(80) ? digits : letters;
    const Stretch changed = some_run_of(marks, text, random);
    const Stretch borrowed = some_run_of(marks, text, random);
    text.replace(changed.start, changed.length,
                 marks == digits && random.chance(80) ? some_number(random)
                                                      : text.substr(borrowed.start, borrowed.length));
}

}

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const std::string_view argument : std::span(*arguments, *count))
        if (argument.starts_with(reader_option))
            chosen_reader = &vt::fuzz::reader_named(argument.substr(reader_option.size()));
    if (chosen_reader == nullptr) throw std::invalid_argument("name a reader with --reader=NAME");
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    vt::Random random(seed);
    if (size == 0 || random.chance(40)) return LLVMFuzzerMutate(data, size, room);
    std::string text(data, size);
    change_a_value(text, random);
    return text.copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen_reader->accepts({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
