#pragma once

#include "core/platform/file_path.h"
#include "core/replay/replay.h"

namespace snakelab {

bool isPageName(const FilePath& path);

/// Returns JSON in a form that cannot end the element of a web page that it stands in.
std::string safeInPage(std::string_view json);

/// Returns the element that carries a game's `.snake` file in a web page.
std::string pageElementOf(const Replay& replay);
/// Returns that file if the text is such a page. It throws a `ReadError` if the page is cut off.
std::optional<std::string> snakeFileInPage(std::string_view text);

} // namespace snakelab
