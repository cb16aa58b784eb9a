#include "ui/devices/speaker.h"

#include "ui/devices/sdl_part.h"

namespace snakelab {

struct Speaker::Device {
    Device()
    {
        const SDL_AudioSpec format{
            .freq = samplesPerSecond, .format = AUDIO_S16SYS, .channels = 1, .samples = 512};
        id = audio.isStarted() ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0;
        if (id != 0) {
            SDL_PauseAudioDevice(id, 0);
        }
    }
    ~Device()
    {
        if (id != 0) {
            SDL_CloseAudioDevice(id);
        }
    }

    SdlPart audio{SDL_INIT_AUDIO};
    /// It is 0 if there is no device.
    SDL_AudioDeviceID id = 0;
};

Speaker::Speaker()
{
    m_thread.setMaxThreadCount(1);
}

Speaker::~Speaker()
{
    m_thread.clear();
}

void Speaker::play(Sound sound, double loudness)
{
    m_thread.clear();
    m_thread.start([this, sound, loudness] {
        if (!m_device) {
            m_device = std::make_unique<Device>();
        }
        if (m_device->id != 0) {
            const std::vector<std::int16_t> samples = samplesOf(sound, loudness);
            SDL_ClearQueuedAudio(m_device->id);
            SDL_QueueAudio(m_device->id, samples.data(),
                           static_cast<Uint32>(samples.size() * sizeof samples[0]));
        }
        // The pool may end this thread, and SDL would not free what it keeps for it.
        SDL_TLSCleanup();
    });
}

} // namespace snakelab
