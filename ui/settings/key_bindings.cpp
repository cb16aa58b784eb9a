#include "ui/settings/key_bindings.h"

#include <QKeySequence>

namespace snakelab {

namespace {

constexpr int onKeypad(Qt::Key key)
{
    return static_cast<int>(key) | static_cast<int>(Qt::KeypadModifier);
}

constexpr std::array<int, KeyBindings::steeringCount> arrowKeys{Qt::Key_Up, Qt::Key_Down,
                                                                Qt::Key_Left, Qt::Key_Right};

/// Returns the letter that a US keyboard has at this key code of X11 and Wayland.
int letterAt(quint32 scanCode)
{
    using Row = std::pair<quint32, std::string_view>;
    for (const auto& [first, letters] :
         {Row(24, "QWERTYUIOP"), Row(38, "ASDFGHJKL"), Row(52, "ZXCVBNM")}) {
        if (scanCode >= first && scanCode - first < letters.size()) {
            return letters[scanCode - first];
        }
    }
    return 0;
}

} // namespace

KeyBindings::KeyBindings()
    : m_keys{{arrowKeys,
              {Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D},
              {Qt::Key_I, Qt::Key_K, Qt::Key_J, Qt::Key_L},
              {onKeypad(Qt::Key_8), onKeypad(Qt::Key_5), onKeypad(Qt::Key_4), onKeypad(Qt::Key_6)}}}
{
}

KeyBindings::Key KeyBindings::keyOf(const QKeyEvent& event)
{
    // macOS marks the arrow keys as part of the keypad, whose own keys always give digits there.
    const bool isMacArrow = isMacOs && event.key() >= Qt::Key_Left && event.key() <= Qt::Key_Down;
    if (event.modifiers().testFlag(Qt::KeypadModifier) && !isMacArrow) {
        switch (event.key()) {
        case Qt::Key_Up: return onKeypad(Qt::Key_8);
        case Qt::Key_Left: return onKeypad(Qt::Key_4);
        case Qt::Key_Right: return onKeypad(Qt::Key_6);
        case Qt::Key_Down: return onKeypad(Qt::Key_2);
        case Qt::Key_Clear: return onKeypad(Qt::Key_5);
        default: return onKeypad(static_cast<Qt::Key>(event.key()));
        }
    }
    const bool isNonLatin = event.key() == 0 || event.key() == Qt::Key_unknown ||
                            (event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape);
    const int letter = isNonLatin ? letterAt(event.nativeScanCode()) : 0;
    return letter != 0 ? letter : event.key();
}

bool KeyBindings::isReserved(Key key)
{
    constexpr std::array<int, 15> reserved{
        Qt::Key_Space,   Qt::Key_Comma, Qt::Key_Period, Qt::Key_Home,     Qt::Key_End,
        Qt::Key_Escape,  Qt::Key_Tab,   Qt::Key_F11,    Qt::Key_F12,      Qt::Key_Shift,
        Qt::Key_Control, Qt::Key_Alt,   Qt::Key_Meta,   Qt::Key_CapsLock, Qt::Key_unknown};
    return std::ranges::count(reserved, key) > 0;
}

QString KeyBindings::nameOf(Key key)
{
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

void KeyBindings::bind(int person, Steering steering, Key key)
{
    for (auto& keys : m_keys) {
        std::ranges::replace(keys, key, 0);
    }
    m_keys[person][static_cast<std::size_t>(steering)] = key;
}

std::optional<KeyBindings::Press> KeyBindings::find(Key key, int people) const
{
    for (int person = 0; key != 0 && person < std::min(people == 1 ? 2 : people, maxPeople);
         ++person) {
        if (const auto found = std::ranges::find(m_keys[person], key);
            found != m_keys[person].end()) {
            return Press{people == 1 ? 0 : person,
                         static_cast<Steering>(found - m_keys[person].begin())};
        }
    }
    // Both 5 and 2 are "down" to people who steer with the keypad.
    return key == onKeypad(Qt::Key_2) ? find(onKeypad(Qt::Key_5), people) : std::nullopt;
}

QString KeyBindings::summaryOf(int person) const
{
    if (m_keys[person] == arrowKeys) {
        return tr("the arrows");
    }
    if (m_keys[person] == KeyBindings().m_keys.back()) {
        return tr("the keypad");
    }
    QStringList names;
    for (const Steering steering : {Steering::Up, Steering::Left, Steering::Down, Steering::Right,
                                    Steering::TurnLeft, Steering::TurnRight}) {
        if (const Key bound = key(person, steering); bound != 0) {
            names << nameOf(bound);
        }
    }
    return names.isEmpty() ? tr("no keys")
                           : names.join(names.join(QString()).size() == names.size() ? "" : " ");
}

} // namespace snakelab
