#pragma once

#include "core/replay/seat_spec.h"

#include <QRegularExpression>
#include <QStringList>

namespace snakelab {

/// The parts of a server's address or command, which must not reach a game even if the snake echoes
/// them. See the manual's page on snake servers for what counts as a part.
class Secrets {
public:
    Secrets() = default;
    /// `url` is where the server listens, also if it is one that we have started.
    Secrets(const SeatSpec& server, const std::string& url);

    /// Returns a JSON text with `{address}` or `{command}` in place of each part.
    std::string concealedIn(std::string_view json) const;

private:
    QString concealedToken(const QString& token) const;

    QStringList m_parts;
    QRegularExpression m_pattern;
    QString m_placeholder;
};

} // namespace snakelab
