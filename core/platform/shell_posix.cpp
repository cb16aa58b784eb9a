#include "core/platform/shell.h"
#include "core/platform/translation.h"

#include <QRegularExpression>
#include <QUuid>

#include <unistd.h>

namespace snakelab {

namespace {

/// Runs the command $1 beside a watcher. The watcher waits for the end of our pipe, which the
/// system closes even if we are killed. It then ends the command's process group, and on Linux also
/// those children that have left the group, which it knows by the mark $2 in their environment.
constexpr const char* watchedCommand = R"sh(
exec 3<&0 </dev/null
(
    trap '' HUP INT TERM
    read -r line <&3
    for signal in TERM KILL; do
        kill -$signal $(grep -lsz "^SNAKELAB_CHILD=$2\$" /proc/[0-9]*/environ | cut -d/ -f3) 0
        sleep 1
    done
) >/dev/null 2>&1 &
export SNAKELAB_CHILD="$2"
exec /bin/sh -c "$1" 3<&-
)sh";

} // namespace

std::string quotedForShell(const std::string& word)
{
    static const QRegularExpression plain(R"(\A[\w:,./=-]+\z)");
    QString text = toQString(word);
    return plain.match(text).hasMatch() ? word
                                        : '\'' + text.replace('\'', R"('\'')").toStdString() + '\'';
}

std::string commandInFolder(const std::string& command, const std::string& folder)
{
    return "cd " + quotedForShell(folder) + " || exit; " + command;
}

std::string commandWithVariables(const std::string& command,
                                 const std::vector<std::string>& settings)
{
    std::string line = "export";
    for (const std::string& setting : settings) {
        line += ' ' + setting;
    }
    return line + "; " + command;
}

RunningCommand startInShell(QProcess& process, const QString& command,
                            const std::function<void(const QByteArray&)>& take)
{
    process.setProcessChannelMode(QProcess::MergedChannels);
    QObject::connect(&process, &QProcess::readyRead, [&process, take] { take(process.readAll()); });
    process.setChildProcessModifier([] {
        setsid();
#ifdef CLOSE_RANGE_CLOEXEC

        close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
    });
    process.start("/bin/sh", {"-c", watchedCommand, "sh", command,
                              QUuid::createUuid().toString(QUuid::Id128)});
    return {[&process] { process.closeWriteChannel(); },
            [&process] { process.waitForReadyRead(0); }};
}

} // namespace snakelab
