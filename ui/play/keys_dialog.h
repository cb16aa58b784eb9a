#pragma once

#include "ui/settings/preferences.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

namespace snakelab {

/// Rebinds the steering keys: click a button, then press the key.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(QWidget* parent, Preferences& preferences);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showKeys();

    KeyBindings m_keys;
    /// The buttons, ordered by person and then by steering.
    QList<QPushButton*> m_buttons;
    QPushButton* m_listening = nullptr;
    QLabel* m_help;
};

} // namespace snakelab
