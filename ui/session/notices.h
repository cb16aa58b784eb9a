#pragma once

#include <QObject>

#include <functional>

namespace snakelab {

/// Something that the user should know, shown in a bar that blocks nothing. One that offers nothing
/// goes by itself.
struct Notice {
    enum class Kind { Note, Warning, Error };

    Kind kind = Kind::Note;
    QString text;
    /// A button, if there is something to do about it.
    QString offer;
    std::function<void()> accept;
    /// It is not about the open game, so it stays when another opens.
    bool isLasting = false;
    /// It answers one action, so the next notice replaces it.
    bool isPassing = false;
    /// A second button, for the other thing that can be done.
    QString alternative;
    std::function<void()> chooseAlternative;
    /// If it is set, the notice replaces an earlier one on the same topic.
    QString topic;
};

class Notices : public QObject {
    Q_OBJECT

public:
    void note(const QString& text) { emit posted({.text = text, .isPassing = true}); }
    void error(const QString& text) { emit posted({Notice::Kind::Error, text}); }

signals:
    void posted(const snakelab::Notice& notice);
};

} // namespace snakelab
