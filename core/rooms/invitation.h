#pragma once

#include "core/base/result.h"

#include <QUrl>

namespace snakelab {

inline constexpr int defaultRoomPort = 7654;
inline constexpr int roomCodeLength = 5;

/// From the system's secure generator, without 0, O, 1, I, L, and the digits that
/// look like B, G, S and Z.
std::string newRoomCode();
/// A code as it was typed, in the form in which it was given out.
std::string normalRoomCode(std::string_view typed);

/// Where a room is. Its text, "192.168.1.5:7654 K7MQX", is also what `snakelab join` takes.
struct Invitation {
    QUrl server;
    /// It is empty if only the server was given.
    std::string code;

    /// Takes HOST, HOST:PORT, or a `ws://` or `wss://` address, and perhaps a code after it.
    static Result<Invitation> parse(const QString& text);
    QString address() const;
    QString text() const;
};

/// This machine's address as others on its network see it; loopback if it has none.
QString addressForOthers();

} // namespace snakelab
