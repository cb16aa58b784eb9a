#include "ui/devices/gamepads.h"

#include "ui/devices/sdl_part.h"

#include <condition_variable>
#include <map>
#include <optional>

namespace snakelab {

namespace {

using Button = Gamepads::Button;

struct Pad {
    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> controller{
        nullptr, SDL_GameControllerClose};
    int number = 0;
    std::optional<Button> stick;
};

std::optional<Button> buttonOf(int code)
{
    switch (code) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Button::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Button::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Button::Left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Button::Right;
    case SDL_CONTROLLER_BUTTON_A: return Button::Accept;
    case SDL_CONTROLLER_BUTTON_B: return Button::Back;
    case SDL_CONTROLLER_BUTTON_START: return Button::Pause;
    case SDL_CONTROLLER_BUTTON_Y: return Button::NewGame;
    default: return std::nullopt;
    }
}

/// Returns the way that the stick has newly been pushed. Between clear positions it keeps the last
/// one, so that a tremor is not a turn.
std::optional<Button> pushOfStick(Pad& pad)
{
    const int x = SDL_GameControllerGetAxis(pad.controller.get(), SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad.controller.get(), SDL_CONTROLLER_AXIS_LEFTY);
    const int larger = std::max(std::abs(x), std::abs(y));
    if (larger < 10'000) {
        pad.stick.reset();
    }
    if (larger < 18'000 || 2 * larger < 3 * std::min(std::abs(x), std::abs(y))) {
        return std::nullopt;
    }
    const Button across = x < 0 ? Button::Left : Button::Right;
    const Button along = y < 0 ? Button::Up : Button::Down;
    const Button way = larger == std::abs(x) ? across : along;
    return std::exchange(pad.stick, way) != way ? std::optional(way) : std::nullopt;
}

/// Returns null if the device cannot be opened, or is open already.
Pad* openPad(int device, std::map<SDL_JoystickID, Pad>& pads)
{
    Pad pad;
    pad.controller.reset(SDL_GameControllerOpen(device));
    while (std::ranges::any_of(
        pads, [&pad](const auto& other) { return other.second.number == pad.number; })) {
        ++pad.number;
    }
    if (!pad.controller) {
        return nullptr;
    }
    const auto [entry, isNew] =
        pads.try_emplace(SDL_JoystickGetDeviceInstanceID(device), std::move(pad));
    return isNew ? &entry->second : nullptr;
}

} // namespace

Gamepads::Gamepads()
    : m_thread([this](const std::stop_token& stop) {
          listen(stop);
          // SDL frees what it keeps for a thread only if it started that thread itself.
          SDL_TLSCleanup();
      })
{
}

void Gamepads::listen(const std::stop_token& stop)
{
    const SdlPart controllers(SDL_INIT_GAMECONTROLLER);
    std::map<SDL_JoystickID, Pad> pads;
    const auto report = [this](const Pad& pad, std::optional<Button> button) {
        if (button) {
            emit pressed(pad.number, *button);
        }
    };
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any rest;
    while (controllers.isStarted() && !stop.stop_requested()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) {
                if (const Pad* pad = openPad(event.cdevice.which, pads)) {
                    emit pluggedIn(pad->number, SDL_GameControllerName(pad->controller.get()));
                }
            } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
                pads.erase(event.cdevice.which);
            } else if (event.type == SDL_CONTROLLERBUTTONDOWN &&
                       pads.contains(event.cbutton.which)) {
                report(pads[event.cbutton.which], buttonOf(event.cbutton.button));
            }
        }
        for (auto& [id, pad] : pads) {
            report(pad, pushOfStick(pad));
        }
        // Without a window SDL can only be polled. That is done seldom while there is no pad.
        rest.wait_for(lock, stop, std::chrono::milliseconds(pads.empty() ? 500 : 6),
                      [] { return false; });
    }
}

} // namespace snakelab
