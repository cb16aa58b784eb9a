#pragma once

#include <QDialog>

/// Dialogs that do not run an event loop of their own: each calls back once it is accepted.
namespace snakelab {

/// Opens a dialog over its parent, and deletes it when it closes.
void present(QDialog* dialog);

void askNumber(QWidget* parent, const QString& title, const QString& question, int value, int min,
               int max, const std::function<void(int)>& then);

void askText(QWidget* parent, const QString& title, const QString& question, const QString& text,
             const std::function<void(const QString&)>& then);

/// Adds a row with `accept` and Cancel to the dialog's layout, and returns the first button.
QPushButton* addButtons(QDialog* dialog, const QString& accept);

} // namespace snakelab
