#include "voxel_tanks/platform/keyboard.hpp"

#include "events.hpp"

namespace vt::platform {
namespace {

bool types_a_character(SDL_Scancode key) {
    const auto within = [key](SDL_Scancode first, SDL_Scancode last) { return key >= first && key <= last; };
    return within(SDL_SCANCODE_A, SDL_SCANCODE_0) || within(SDL_SCANCODE_SPACE, SDL_SCANCODE_SLASH) ||
           within(SDL_SCANCODE_KP_1, SDL_SCANCODE_NONUSBACKSLASH);
}

SDL_Keycode latin_letter_on(SDL_Scancode key) {
    const SDL_Keycode letter = SDL_GetKeyFromScancode(key);
    return letter >= SDLK_a && letter <= SDLK_z ? letter : SDLK_UNKNOWN;
}

bool is_shortcut(const SDL_Keysym& key, SDL_Keycode letter, SDL_Scancode usual_place) {
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) == 0 || (key.mod & KMOD_ALT) != 0) return false;
    const SDL_Keycode printed = latin_letter_on(key.scancode);
    return printed == SDLK_UNKNOWN ? key.scancode == usual_place : printed == letter;
}

bool is_paste_chord(const SDL_Keysym& key) {
    return is_shortcut(key, SDLK_v, SDL_SCANCODE_V) ||
           (key.scancode == SDL_SCANCODE_INSERT && (key.mod & KMOD_SHIFT) != 0);
}

std::optional<ui::Intent> chord_of(const SDL_Keysym& key) {
    const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
    if (enter && (key.mod & KMOD_ALT) != 0) return ui::Intent::full_screen;
    if (is_shortcut(key, SDLK_z, SDL_SCANCODE_Z))
        return (key.mod & KMOD_SHIFT) != 0 ? ui::Intent::redo : ui::Intent::undo;
    if (is_shortcut(key, SDLK_c, SDL_SCANCODE_C)) return ui::Intent::copy;
    if (is_paste_chord(key)) return ui::Intent::paste;
    return is_shortcut(key, SDLK_y, SDL_SCANCODE_Y) ? std::optional{ui::Intent::redo} : std::nullopt;
}

}

bool asks_to_paste(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && is_paste_chord(event.key.keysym);
}

ui::Input key_input(const SDL_KeyboardEvent& event, const ui::Bindings& bindings) {
    const SDL_Scancode code = event.keysym.scancode;
    const auto key = static_cast<ui::KeyId>(code);
    if (event.type == SDL_KEYUP) return ui::KeyReleased{key};
    ui::KeyPressed pressed = bindings.meaning_of(SDL_GetScancodeName(code));
    pressed.key = key;
    pressed.intent = chord_of(event.keysym).value_or(pressed.intent);
    pressed.repeated = event.repeat != 0;
    pressed.also_types = types_a_character(code);
    return pressed;
}

std::string label_on_key(const std::string& name) {
    const SDL_Keycode letter = latin_letter_on(SDL_GetScancodeFromName(name.c_str()));
    return letter == SDLK_UNKNOWN ? name : SDL_GetKeyName(letter);
}

}
