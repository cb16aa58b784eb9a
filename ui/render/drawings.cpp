#include "ui/render/drawings.h"

#include "ui/render/theme.h"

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

QIcon iconOf(const QString& name, const QColor& colour)
{
    QIcon icon;
    for (const int size : {20, 40, 80}) {
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
            QPixmap pixmap(size, size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            painter.setOpacity(mode == QIcon::Normal ? 1 : 0.3);
            paintDrawing(painter, ":/icons/" + name + ".svg", pixmap.rect(), colour);
            painter.end();
            icon.addPixmap(pixmap, mode);
        }
    }
    return icon;
}

} // namespace snakelab
