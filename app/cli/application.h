#pragma once

#include "app/cli/command.h"
#include "core/base/tasks.h"
#include "core/platform/languages.h"

#include <QCoreApplication>

namespace snakelab {

/// Qt is given the program's name only, so that it takes none of our options for its own.
template <typename Application>
ExitStatus withApplication(char* programName, const std::function<ExitStatus()>& work)
{
    int count = 1;
    std::array<char*, 2> arguments{programName, nullptr};
    const Application application(count, arguments.data());
    QCoreApplication::setApplicationName("snakelab");
    QCoreApplication::setApplicationVersion(SNAKELAB_VERSION);
    const Languages languages;
    const ExitStatus status = work();
    detachedTasks().finish();
    return status;
}

} // namespace snakelab
