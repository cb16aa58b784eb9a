#pragma once

#include "core/match/seat.h"
#include "core/match/setup.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QOperatingSystemVersion>

namespace snakelab {

inline constexpr bool isMacOs =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
/// It stands in for Ctrl with H and M. On macOS, Qt's Ctrl is Cmd, and Cmd+H and Cmd+M belong to
/// the system.
inline constexpr Qt::Modifier unreservedCtrl = isMacOs ? Qt::META : Qt::CTRL;

/// Which keys steer for which of the people at the keyboard.
class KeyBindings {
    Q_DECLARE_TR_FUNCTIONS(snakelab::KeyBindings)

public:
    /// A `Qt::Key`, with `Qt::KeypadModifier` for a key of the keypad; 0 for none.
    using Key = int;
    static constexpr int steeringCount = 6;

    struct Press {
        /// The person's index, from 0.
        int person;
        Steering steering;
    };

    /// The arrows, WASD, IJKL and the keypad.
    KeyBindings();

    /// The same for any letter case, Num Lock and table: on a non-Latin layout, the letter that
    /// has the key's place on a US keyboard.
    static Key keyOf(const QKeyEvent& event);
    /// Returns whether the window needs this key during a game.
    static bool isReserved(Key key);
    static QString nameOf(Key key);

    Key key(int person, Steering steering) const
    {
        return m_keys[person][static_cast<std::size_t>(steering)];
    }
    /// Takes the key from whatever had it.
    void bind(int person, Steering steering, Key key);
    /// Returns who steers which way with this key. One person alone also has the second person's
    /// keys.
    std::optional<Press> find(Key key, int people) const;
    /// "the arrows", "WASD".
    QString summaryOf(int person) const;

private:
    std::array<std::array<Key, steeringCount>, maxPeople> m_keys;
};

} // namespace snakelab
