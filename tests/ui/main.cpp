#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    snakelab::test::isolateUserFolders();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
    qputenv("SDL_AUDIODRIVER", "dummy");
    const QApplication application(argc, argv);
    return snakelab::test::runSuite(argc, argv);
}
