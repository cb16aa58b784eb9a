#include "app/cli/application.h"
#include "app/cli/console.h"
#include "app/cli/window_parts.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>

namespace snakelab {

namespace {

/// Qt aborts when it cannot reach the display or load a plugin for it. This says so in a sentence.
ExitStatus withWindow(char* programName, const QString& failure,
                      const std::function<ExitStatus()>& work)
{
    static QString sentence;
    static QString firstWarning;
    sentence = failure;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        firstWarning =
            firstWarning.isEmpty() ? message.section('\n', 0, 0).trimmed() : firstWarning;
        if (type == QtFatalMsg) {
            std::_Exit(
                static_cast<int>(fail(Text::verbatim(sentence.arg(firstWarning).toStdString()))));
        }
    });
    return withApplication<QApplication>(programName, [&work] {
        qInstallMessageHandler(nullptr);
        return work();
    });
}

/// The packages for Windows and for any Linux bring their fonts along.
void addBundledFonts()
{
    for (const QFileInfo& font :
         QDir(QCoreApplication::applicationDirPath() + "/../share/snakelab/fonts")
             .entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
}

/// Under Wayland, Qt draws a title bar only if it can load the system's graphics driver, which does
/// not get along with the libraries of the archive for any Linux. On GNOME the window would then
/// have none, so the archive takes X11 wherever the desktop offers that too.
bool shouldPreferX11()
{
    const QDir programFolder = QFileInfo("/proc/self/exe").canonicalPath();
    return qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") &&
           !qEnvironmentVariableIsEmpty("DISPLAY") &&
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           programFolder.exists("../lib/snakelab/plugins");
}

} // namespace

bool isBuiltWithWindow()
{
    return true;
}

ExitStatus runWithGui(char* programName, Needs needs, const QString& failure,
                      const std::function<ExitStatus()>& work)
{
    const auto withFonts = [&work] {
        addBundledFonts();
        return work();
    };
    if (needs == Needs::Display) {
        // Under Wayland, Qt crashes unless a folder for keyboard maps exists, though it reads none.
        if (!QDir("/usr/share/X11/xkb").exists() &&
            !qEnvironmentVariableIsSet("XKB_CONFIG_EXTRA_PATH")) {
            qputenv("XKB_CONFIG_EXTRA_PATH", "/");
        }
        if (!shouldPreferX11()) {
            return withWindow(programName, failure, withFonts);
        }
        qputenv("QT_QPA_PLATFORM", "xcb;wayland");
        return withWindow(programName, failure, [&withFonts] {
            // The programs that this one starts are to make their own choice.
            qunsetenv("QT_QPA_PLATFORM");
            return withFonts();
        });
    }
    // Drawing text needs a QGuiApplication. Windows always has a display, and only its own platform
    // knows its fonts.
    qputenv("QT_QPA_PLATFORM", QSysInfo::kernelType() == u"winnt" ? "windows" : "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    return withApplication<QGuiApplication>(programName, withFonts);
}

} // namespace snakelab
