#pragma once

#include "core/base/result.h"

#include <QString>

namespace snakelab {

/// `text` in the user's language.
QString translated(const Text& text);

/// "game.snake, line 3: the JSON is damaged", in the user's language.
QString describe(const QString& file, const Problem& problem);
/// The cause, and under it the last few lines of the problem's output.
QString describeWithOutput(const Problem& problem);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace snakelab
