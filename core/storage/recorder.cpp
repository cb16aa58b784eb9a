#include "core/storage/recorder.h"

#include "core/platform/save_file.h"
#include "core/storage/snake_writer.h"

#include <QDir>
#include <QFileInfo>

namespace snakelab {

std::optional<Problem> Recorder::catchUp(const Replay& replay)
{
    if (m_hasFailed || holds(replay)) {
        return std::nullopt;
    }
    if (!m_file.isOpen()) {
        QFileInfo(m_file).dir().mkpath(QStringLiteral("."));
        m_hasFailed =
            !m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
    }
    m_hasFailed =
        m_hasFailed || !writeAll(m_file, m_lastWritten ? snakeLinesAfter(replay, *m_lastWritten)
                                                       : snakeFileOf(replay));
    if (!m_hasFailed) {
        m_lastWritten = replay.line().lastTurn();
        return std::nullopt;
    }
    const Problem problem = problemOf(m_file);
    if (m_file.isOpen() && !m_lastWritten) {
        m_file.remove();
    }
    return problem;
}

} // namespace snakelab
