#pragma once

#include "ui/render/page_art.h"
#include "ui/render/picture.h"

namespace snakelab {

/// A page stays below this size, so that a phone opens it.
inline constexpr std::size_t maxPageBytes = 20'000'000;

/// Returns all that a web page shows of these turns, as the `Game` of `resources/web/page.js`, and
/// adds the art that this needs. It fails if that gets too large.
Result<std::string> pageDataOf(const Replay& replay, TurnRange turns, const PictureOptions& options,
                               PageArt& art, const Progress& progress);

Problem pageIsTooLarge();

} // namespace snakelab
