#include "secrets.hpp"

#include <sodium.h>

#include "voxel_tanks/api/messages.hpp"

namespace vt::server {
namespace {

constexpr std::string_view unmistakable_letters = "ABCDEFGHJKMNPQRTUVWXY346789";

using Secret = std::array<unsigned char, api::token_digits / 2>;

std::string hex_of(const Secret& bytes) {
    std::array<char, api::token_digits + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

}

void start_secrets() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::string new_token() {
    Secret bytes{};
    randombytes_buf(bytes.data(), bytes.size());
    return hex_of(bytes);
}

std::string new_link_code() {
    std::string code(api::link_code_length, ' ');
    for (char& letter : code) letter = unmistakable_letters[randombytes_uniform(unmistakable_letters.size())];
    return code;
}

std::string digest_of(std::string_view text, std::string_view salt) {
    Secret digest{};
    crypto_generichash(digest.data(), digest.size(), bytes_of(text), text.size(), bytes_of(salt),
                       salt.size());
    return hex_of(digest);
}

}
