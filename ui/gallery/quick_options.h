#pragma once

#include "core/match/setup.h"

#include <QGridLayout>
#include <QWidget>

namespace snakelab {

/// Buttons for the few settings that most people change: size, speed, apples, twists, the rival and
/// the length of a match.
class QuickOptions : public QWidget {
    Q_OBJECT

public:
    /// Edits `setup` in place.
    explicit QuickOptions(Setup& setup);

    /// Shows the setup's values. Rows that its mode has no use for are hidden.
    void load();

signals:
    void edited();

private:
    struct Choice {
        QString name;
        QString text;
        /// A choice is shown as chosen if applying it would change nothing.
        std::function<void(Setup&)> apply;
        /// A choice that has this can be switched off again.
        std::function<void(Setup&)> undo;
        QString help;
    };

    void addRow(int row, int column, const QString& label, const std::vector<Choice>& choices,
                const std::function<bool()>& applies);
    void addRuleRows();
    void addRivalRows();

    Setup& m_setup;
    QGridLayout* m_grid;
    std::vector<std::function<void()>> m_loaders;
};

} // namespace snakelab
