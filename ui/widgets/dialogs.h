#pragma once

#include "ui/document/studio.h"

#include <QDialog>

/// Dialogs that do not run an event loop of their own: each calls back once it is accepted.
namespace snakelab {

/// Opens a dialog over its parent, and deletes it when it closes.
void present(QDialog* dialog);

/// A kind of file in a file dialog.
struct FileKind {
    QString description;
    QString extension;
    /// Added to the name that is suggested.
    QString nameSuffix;
    /// Where the dialog starts, if not in the usual place.
    QString folder;
};

/// Suggests a name that suits the document's game. A name without an extension gets the kind's.
void askSavePath(QWidget* parent, Studio& studio, const QString& title, const FileKind& kind,
                 const std::function<void(const QString& path)>& then);
void askOpenPath(QWidget* parent, Studio& studio,
                 const std::function<void(const QString& path)>& then);
void askFolder(QWidget* parent, Studio& studio, const QString& title,
               const std::function<void(const QString& path)>& then);
void askNumber(QWidget* parent, const QString& title, const QString& question, int value, int min,
               int max, const std::function<void(int)>& then);

void askText(QWidget* parent, const QString& title, const QString& question, const QString& text,
             const std::function<void(const QString&)>& then);

/// Adds a row with `accept` and Cancel to the dialog's layout, and returns the first button.
QPushButton* addButtons(QDialog* dialog, const QString& accept);

} // namespace snakelab
