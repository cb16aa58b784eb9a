#pragma once

#include <QPainter>
#include <QWidget>

namespace snakelab {

/// Shows a picture in its middle, made smaller if it does not fit.
class ImageView : public QWidget {
    Q_OBJECT

public:
    const QImage& image() const { return m_image; }

    void setImage(const QImage& image)
    {
        m_image = image;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QImage shown = m_image;
        const QSize room = size() * devicePixelRatio();
        if (shown.width() > room.width() || shown.height() > room.height()) {
            shown = shown.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
        QPainter painter(this);
        painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
        painter.drawImage((room.width() - shown.width()) / 2, (room.height() - shown.height()) / 2,
                          shown);
    }

private:
    QImage m_image;
};

} // namespace snakelab
