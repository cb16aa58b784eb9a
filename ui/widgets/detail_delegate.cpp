#include "ui/widgets/detail_delegate.h"

#include <QAbstractItemView>
#include <QLineEdit>
#include <QPainter>

namespace snakelab {

namespace {

constexpr int titleLineHeight = 18;
constexpr int detailLineHeight = 15;
constexpr int rowPadding = 4;

} // namespace

void paintRowGround(QPainter& painter, const QStyleOptionViewItem& option, const Theme& theme)
{
    if (option.state &
        (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            blended(theme.panel, theme.text, option.state & QStyle::State_Selected ? 0.09 : 0.04));
        painter.drawRoundedRect(option.rect.adjusted(2, 1, -2, -1), 6, 6);
        painter.restore();
    }
}

DetailDelegate::DetailDelegate(const Preferences& preferences, QAbstractItemView* view,
                               int detailLines)
    : QStyledItemDelegate(view), m_preferences(preferences), m_view(view),
      m_detailLines(detailLines)
{
    view->setItemDelegate(this);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->viewport()->setAttribute(Qt::WA_Hover);
}

QRect DetailDelegate::textRectIn(const QRect& rect) const
{
    const int icon = m_view->iconSize().width();
    return rect.adjusted(icon > 0 ? icon + 16 : 8, rowPadding, -8, -rowPadding);
}

QSize DetailDelegate::sizeHint(const QStyleOptionViewItem& /*option*/,
                               const QModelIndex& index) const
{
    int detail = m_detailLines * detailLineHeight;
    if (m_detailLines == 0 && !index.data(DetailRole).toString().isEmpty()) {
        detail = QFontMetrics(m_preferences.theme().font(11))
                     .boundingRect(textRectIn(m_view->viewport()->rect()), Qt::TextWordWrap,
                                   index.data(DetailRole).toString())
                     .height() +
                 2;
    }
    return {100, std::max(titleLineHeight + detail, m_view->iconSize().height()) + 2 * rowPadding};
}

void DetailDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    const Theme& theme = m_preferences.theme();
    paintRowGround(*painter, option, theme);
    painter->save();
    QRect iconRect(option.rect.topLeft() + QPoint(8, 0), m_view->iconSize());
    iconRect.moveTop(option.rect.center().y() - iconRect.height() / 2);
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, iconRect);

    const QRect text = textRectIn(option.rect);
    const auto paintLine = [painter](const QRect& rect, const QString& line) {
        painter->drawText(rect, Qt::AlignVCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(line, Qt::ElideRight, rect.width()));
    };
    const QVariant colour = index.data(Qt::ForegroundRole);
    const QString aside = index.data(AsideRole).toString();
    const QRect title(text.topLeft(), QSize(text.width(), titleLineHeight));
    painter->setFont(theme.font(12, QFont::DemiBold));
    painter->setPen(colour.isValid() ? colour.value<QBrush>().color() : theme.text);
    painter->drawText(title, Qt::AlignVCenter | Qt::AlignRight, aside);
    paintLine(title.adjusted(0, 0, -painter->fontMetrics().horizontalAdvance(aside + ' '), 0),
              index.data().toString());

    painter->setFont(theme.font(11));
    painter->setPen(theme.muted);
    const QString detail = index.data(DetailRole).toString();
    if (m_detailLines == 0) {
        painter->drawText(text.adjusted(0, titleLineHeight, 0, 0), Qt::TextWordWrap, detail);
    }
    for (int line = 0; line < m_detailLines; ++line) {
        paintLine({text.left(), text.top() + titleLineHeight + line * detailLineHeight,
                   text.width(), detailLineHeight},
                  detail.section('\n', line, line));
    }
    painter->restore();
}

void DetailDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    if (const auto* line = qobject_cast<QLineEdit*>(editor);
        line == nullptr || !line->isModified()) {
        QStyledItemDelegate::setEditorData(editor, index);
    }
}

void DetailDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                          const QModelIndex& /*index*/) const
{
    const QRect text = textRectIn(option.rect);
    editor->setGeometry(text.left() - 2, text.top() - 2, text.width(), titleLineHeight + 4);
}

} // namespace snakelab
