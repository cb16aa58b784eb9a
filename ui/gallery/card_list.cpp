#include "ui/gallery/card_list.h"

#include "core/levels/records.h"
#include "ui/render/picture.h"
#include "ui/widgets/parts.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace snakelab {

namespace {

constexpr QSize cardSize(170, 176);
constexpr QSize pictureSize(146, 112);
enum CardRole { DetailRole = Qt::UserRole, StarsRole, LockedRole };

class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(const Theme& theme, QObject* parent) : QStyledItemDelegate(parent), m_theme(theme)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect card = option.rect.adjusted(4, 4, -4, -4);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            isChosen ? QPen(m_theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 3 : 2)
                     : QPen(option.state.testFlag(QStyle::State_MouseOver) ? m_theme.muted
                                                                           : m_theme.line));
        painter->setBrush(m_theme.window);
        painter->drawRoundedRect(card, 10, 10);
        painter->setOpacity(index.data(LockedRole).toBool() ? 0.4 : 1);
        const auto picture = index.data(Qt::DecorationRole).value<QImage>();
        QRectF place({}, picture.deviceIndependentSize());
        place.moveCenter(
            QPointF(card.center().x() + 1, card.top() + 8 + pictureSize.height() / 2.0));
        painter->drawImage(place.topLeft().toPoint(), picture);

        QRect line(card.left() + 10, card.top() + pictureSize.height() + 12, card.width() - 20, 20);
        const auto write = [&](const QString& text, const QFont& font, const QColor& colour,
                               Qt::Alignment side) {
            painter->setFont(font);
            painter->setPen(colour);
            painter->drawText(
                line, static_cast<int>(side | Qt::AlignVCenter),
                painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        };
        write(index.data().toString(), m_theme.font(13, QFont::DemiBold), m_theme.text,
              Qt::AlignLeft);
        line.translate(0, 19);
        if (const QVariant stars = index.data(StarsRole); stars.isValid()) {
            write(starsText(stars.toInt()), m_theme.font(14),
                  stars.toInt() > 0 ? m_theme.warning : m_theme.muted, Qt::AlignRight);
            line.setWidth(line.width() - 46);
        }
        write(index.data(DetailRole).toString(), m_theme.font(11), m_theme.muted, Qt::AlignLeft);
        painter->restore();
    }

private:
    const Theme& m_theme;
};

} // namespace

CardList::CardList(const Preferences& preferences) : m_preferences(preferences)
{
    named(this, "cards", tr("Games"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(24);
    setMouseTracking(true);
    setItemDelegate(new CardDelegate(preferences.theme(), this));
}

void CardList::setCard(int row, const Card& card)
{
    QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
    entry->setText(card.title);
    entry->setData(DetailRole, card.detail);
    entry->setData(Qt::AccessibleDescriptionRole, card.detail);
    entry->setData(StarsRole, card.stars ? QVariant(*card.stars) : QVariant());
    entry->setData(LockedRole, card.isLocked);
    if (card.game) {
        // It is drawn larger and then scaled, so that every board fills its card.
        const QSize size = pictureSize * devicePixelRatio();
        Picture whole(*card.game,
                      {BoardLayout::fitted(card.game->rules().grid, {{}, 2 * size}).cell,
                       m_preferences.themeName()},
                      {});
        QImage picture = whole.paint(card.game->line().last())
                             .copy(whole.layout().framed())
                             .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        entry->setData(Qt::DecorationRole, picture);
    }
}

} // namespace snakelab
