#pragma once

#include <SDL.h>

#include <mutex>

namespace snakelab {

/// Keeps one part of SDL, such as audio, started for as long as it lives. Starting can be slow, so
/// it is for threads of their own.
class SdlPart {
public:
    explicit SdlPart(Uint32 part) : m_part(part)
    {
        const std::scoped_lock lock(s_mutex);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        // SDL has no window of its own, so to it the program is always in the background.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        m_isStarted = SDL_InitSubSystem(part) == 0;
    }
    ~SdlPart()
    {
        if (const std::scoped_lock lock(s_mutex); m_isStarted) {
            SDL_QuitSubSystem(m_part);
        }
    }
    SdlPart(const SdlPart&) = delete;
    SdlPart& operator=(const SdlPart&) = delete;

    bool isStarted() const { return m_isStarted; }

private:
    static inline std::mutex s_mutex;
    Uint32 m_part;
    bool m_isStarted = false;
};

} // namespace snakelab
