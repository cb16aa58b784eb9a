#pragma once

#include "ui/render/skin.h"

#include <functional>
#include <map>

namespace snakelab {

/// Collects the drawings and the colours that a web page uses, in the light and the dark theme.
/// Each function returns the name by which the page knows what it has added.
class PageArt {
public:
    /// Adds a drawing from `resources/art`, such as "heads/fang".
    std::string drawing(const QString& name);
    /// Adds what the window paints into a cell of side 1 around the origin. Pure green and half
    /// green stand for the colours that the page gives it.
    std::string painting(const std::string& name,
                         const std::function<void(QPainter&, const Theme&)>& paint);
    std::string colour(const std::string& name, const std::function<QColor(const Theme&)>& inTheme);

    /// The drawings, as SVG elements.
    std::string definitions() const;
    /// The colours, as variables of a style sheet.
    std::string styleSheet() const;

private:
    std::map<std::string, QString> m_drawings;
    std::map<std::string, std::pair<QColor, QColor>> m_colours;
};

} // namespace snakelab
