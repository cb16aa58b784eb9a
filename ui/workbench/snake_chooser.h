#pragma once

#include "ui/setup/roster.h"

#include <QComboBox>

namespace snakelab {

/// Shows and changes the roster's chosen snake. It is hidden while the roster is empty.
class SnakeChooser : public QComboBox {
    Q_OBJECT

public:
    explicit SnakeChooser(Roster& roster, QWidget* parent) : QComboBox(parent)
    {
        setAccessibleName(tr("The snake to ask"));
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        const auto fill = [this, &roster] {
            clear();
            for (const Roster::Entry& entry : roster.entries()) {
                addItem(entry.title());
                setCurrentIndex(&entry == roster.chosen() ? count() - 1 : currentIndex());
            }
            setVisible(count() > 0);
        };
        connect(&roster, &Roster::changed, this, fill);
        connect(this, &QComboBox::activated, this,
                [&roster](int index) { roster.choose(roster.entries()[index].seat); });
        fill();
    }
};

} // namespace snakelab
