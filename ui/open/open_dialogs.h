#pragma once

#include "core/storage/read.h"
#include "ui/settings/preferences.h"

/// What the user is asked while a game is being opened.
namespace snakelab {

void askBoardSize(QWidget* parent, const QString& title,
                  const std::function<void(BoardSize)>& then);
void askWhichGame(QWidget* parent, const Preferences& preferences,
                  const std::shared_ptr<const Games>& games, const std::function<void(int)>& then);
/// It also edits the server's address in the preferences.
void askLink(QWidget* parent, Preferences& preferences,
             const std::function<void(const QString&)>& then);

} // namespace snakelab
