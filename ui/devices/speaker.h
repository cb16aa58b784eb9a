#pragma once

#include "ui/devices/sounds.h"

#include <QThreadPool>

#include <memory>

namespace snakelab {

/// Plays sounds on a thread of its own, so that a slow or missing sound device holds nothing up.
/// The device is opened for the first sound.
class Speaker {
public:
    Speaker();
    ~Speaker();

    /// A new sound cuts the one before it short.
    void play(Sound sound, double loudness);

private:
    struct Device;

    /// Only the thread uses it.
    std::unique_ptr<Device> m_device;
    QThreadPool m_thread;
};

} // namespace snakelab
