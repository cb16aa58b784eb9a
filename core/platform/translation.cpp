#include "core/platform/translation.h"

#include <QCoreApplication>

namespace snakelab {

QString translated(const Text& text)
{
    return toQString(text.render([](const std::string& pattern) {
        return QCoreApplication::translate("snakelab::Text", pattern.c_str()).toStdString();
    }));
}

QString describe(const QString& file, const Problem& problem)
{
    const std::string name = file.toStdString();
    return translated(
        problem.line == 0
            ? Text::tr("%1: %2").arg(name).arg(problem.cause)
            : Text::tr("%1, line %2: %3").arg(name).arg(problem.line).arg(problem.cause));
}

QString describeWithOutput(const Problem& problem)
{
    const QString lastLines = toQString(problem.output).trimmed().section('\n', -6).right(600);
    return translated(problem.cause) + (lastLines.isEmpty() ? QString() : '\n' + lastLines);
}

} // namespace snakelab
