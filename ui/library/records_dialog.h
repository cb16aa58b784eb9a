#pragma once

#include "ui/library/library_model.h"

#include <QDialog>

namespace snakelab {

/// One page with the player's stars, streak and best games.
class RecordsDialog : public QDialog {
    Q_OBJECT

public:
    RecordsDialog(QWidget* parent, const LibraryModel& library);
};

} // namespace snakelab
