#include "core/storage/level_file.h"
#include "tests/ui/driver.h"
#include "ui/play/game_sounds.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTabBar>
#include <QTimer>

#include <SDL.h>

using namespace snakelab;
using namespace snakelab::test;

class DevicesTest : public QObject {
    Q_OBJECT

    /// Waits for something that sends no event.
    static bool pollUntil(const std::function<bool()>& isDone)
    {
        QTimer poll;
        poll.start(5);
        return waitUntil(isDone);
    }

    static void eatAndCrash(Driver& app)
    {
        app.state.launcher.start(rematchOf(*readLevel("apples: 0\n>A*$."), {}));
        app.playToTheEnd();
    }

private slots:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void aSoundReachesTheDevice()
    {
        // On Windows, SDL lets nobody read the file while it writes it.
        REQUIRE_POSIX();
        const QTemporaryDir folder;
        const QString path = folder.filePath("sound.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        // Newer systems have SDL 2 as a layer over SDL 3, which has the second name, and plays in
        // stereo.
        qputenv("SDL_DISKAUDIOFILE", path.toUtf8());
        qputenv("SDL_AUDIO_DISK_OUTPUT_FILE", path.toUtf8());
        const auto samples = samplesOf(Sound::Eat, 0.5);
        const std::string start(reinterpret_cast<const char*>(samples.data()), 1000);
        std::string stereo;
        for (std::size_t at = 0; at < start.size(); at += 2) {
            stereo.append(start, at, 2).append(start, at, 2);
        }
        QVERIFY(std::ranges::max(samples) > 2000);
        Speaker speaker;
        speaker.play(Sound::Eat, 0.5);
        QVERIFY(pollUntil([&] {
            const std::string played = QFile::exists(path) ? contentOf(path) : "";
            return played.find(start) != std::string::npos ||
                   played.find(stereo) != std::string::npos;
        }));
    }

    void eachEventHasItsSoundEvenWithoutADeviceAndMMutes()
    {
        qputenv("SDL_AUDIODRIVER", "none-such");
        Driver app;
        std::vector<Sound> heard;
        connect(app.window.findChild<GameSounds*>(), &GameSounds::played, this,
                [&heard](Sound sound) { heard.push_back(sound); });
        eatAndCrash(app);
        QVERIFY(heard == (std::vector{Sound::Eat, Sound::Bonus, Sound::Crash}));

        heard.clear();
        app.state.launcher.start(defaultSetup(Mode::Classic));
        app.playTurns(1);
        app.press(Qt::Key_P);
        app.playTurns(1);
        QVERIFY(heard == (std::vector{Sound::Count, Sound::Count, Sound::Count, Sound::Go}));

        heard.clear();
        app.press(Qt::Key_M);
        eatAndCrash(app);
        QVERIFY(heard.empty());
    }

    void aGamepadThatIsPluggedInSteersAndWorksTheCards()
    {
        Driver app;
        app.state.playback.simulateTime({});
        QVERIFY(pollUntil([] { return SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0; }));
        const int device =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        SDL_Joystick* pad = SDL_JoystickOpen(device);
        QVERIFY(waitUntil([&] { return app.notices().contains("is ready"); }));
        const auto push = [pad](SDL_GameControllerButton button,
                                const std::function<bool()>& hasWorked) {
            SDL_JoystickSetVirtualButton(pad, button, 1);
            const bool result = waitUntil(hasWorked);
            SDL_JoystickSetVirtualButton(pad, button, 0);
            return result && pollUntil([=] { return SDL_JoystickGetButton(pad, button) == 0; });
        };
        const auto isPending = [&app](Direction direction) {
            return app.state.session->source()->pendingKeys({}) == std::vector{direction};
        };

        QVERIFY(push(SDL_CONTROLLER_BUTTON_DPAD_UP, [&] { return isPending(Up); }));
        app.playTurns(1);
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        QVERIFY(waitUntil([&] { return isPending(Left); }));
        QVERIFY(push(SDL_CONTROLLER_BUTTON_START, [&] { return app.state.playback.isPaused(); }));
        app.playToTheEnd();
        QVERIFY(push(SDL_CONTROLLER_BUTTON_A, [&] { return app.turn() == 0; }));

        QVERIFY(push(SDL_CONTROLLER_BUTTON_Y,
                     [] { return QApplication::activeModalWidget() != nullptr; }));
        QVERIFY(push(SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                     [&] { return app.text("about").contains("Everyone gets this board"); }));
        QVERIFY(push(SDL_CONTROLLER_BUTTON_A, [&] {
            return app.state.session->replay().rules().level.name.starts_with("daily");
        }));
        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
    }
};

SNAKELAB_TEST(DevicesTest)
#include "devices_test.moc"
