#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    snakelab::test::isolateUserFolders();
    // Properties are tried on the same cases every time, unless the caller asks for others.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=20261225 max_success=150");
    }
    const QCoreApplication application(argc, argv);
    return snakelab::test::runSuite(argc, argv);
}
