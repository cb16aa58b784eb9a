#include "ui/render/drawings.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace snakelab {

void paintDrawing(QPainter& painter, const QString& path, const QRectF& bounds, const QColor& main,
                  const QColor& second)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("the program was built without %s", qPrintable(path));
    }
    const QByteArray svg = file.readAll()
                               .replace("#00ff00", "@main")
                               .replace("#007f00", second.name().toLatin1())
                               .replace("@main", main.name().toLatin1());
    QSvgRenderer(svg).render(&painter, bounds);
}

} // namespace snakelab
