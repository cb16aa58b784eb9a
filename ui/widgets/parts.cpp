#include "ui/widgets/parts.h"

#include "ui/render/artist.h"
#include "ui/render/drawings.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>
#include <QTabBar>
#include <QTabWidget>

namespace snakelab {

namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    ThemedIconEngine(QString name, QColor colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour =
            m_colour.isValid() ? m_colour : QApplication::palette().color(group, QPalette::Text);
        const int side = std::min(size.width(), size.height());
        const QString key = "icon " + m_name + colour.name() + QString::number(side);
        QPixmap pixmap;
        if (side > 0 && !QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap(side, side);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paintDrawing(painter, ":/icons/" + m_name + ".svg", pixmap.rect(), colour);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    QString m_name;
    QColor m_colour;
};

QAction* newAction(QWidget* window, const char* name, const QString& text,
                   const QList<QKeySequence>& keys, const QString& icon)
{
    auto* action = new QAction(text, window);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    if (!icon.isEmpty()) {
        action->setIcon(themedIcon(icon));
        action->setIconVisibleInMenu(false);
    }
    if (text.contains("(&")) {
        action->setIconText(plainTextOf(*action));
        action->setToolTip(action->iconText());
    }
    if (!keys.isEmpty()) {
        action->setToolTip(action->toolTip() + "  (" +
                           keys.front().toString(QKeySequence::NativeText) + ')');
    }
    window->addAction(action);
    return action;
}

} // namespace

QIcon themedIcon(const QString& name, const QColor& colour)
{
    return QIcon(new ThemedIconEngine(name, colour));
}

QIcon badgeIcon(const Skin& skin, const Theme& theme)
{
    QPixmap pixmap(badgeSize * 3);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintBadge(painter, pixmap.rect().adjusted(0, 2, -1, -2), skin, theme);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() != QLatin1String(role)) {
        widget->setProperty("role", role);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QString plainTooltip(const QString& text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QAction* makeAction(QWidget* window, const char* name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void()>& run,
                    const QString& icon)
{
    QAction* action = newAction(window, name, text, keys, icon);
    QObject::connect(action, &QAction::triggered, window, run);
    return action;
}

QAction* makeToggle(QWidget* window, const char* name, const QString& text,
                    const QList<QKeySequence>& keys, const std::function<void(bool)>& set,
                    const QString& icon)
{
    QAction* action = newAction(window, name, text, keys, icon);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, window, set);
    return action;
}

QString plainTextOf(const QAction& action)
{
    static const QRegularExpression mark(R"(\(&.\)|&)");
    return action.text().remove(mark);
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* buttonFor(QMenu* menu, const QString& text)
{
    auto* button = new QToolButton;
    button->setText(text + " ▾");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* pushButton(const char* name, const QString& text, const std::function<void()>& run)
{
    auto* button = named(new QPushButton(text), name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QBoxLayout* textButtons(const QList<QAction*>& actions)
{
    constexpr int usualPanelWidth = 330;
    auto* rows = new QVBoxLayout;
    rows->setSpacing(4);
    int width = 0;
    QList<QToolButton*> buttons;
    for (QAction* action : actions) {
        QToolButton* button = buttons.emplace_back(buttonFor(action, Qt::ToolButtonTextOnly));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumWidth(40);
        button->setProperty("role", "framed");
        width += button->fontMetrics().horizontalAdvance(button->text()) + 16;
    }
    const qsizetype inRow =
        width > usualPanelWidth && buttons.size() > 2 ? (buttons.size() + 1) / 2 : buttons.size();
    for (qsizetype first = 0; first < buttons.size(); first += inRow) {
        QBoxLayout* row = rowOf({}, 4);
        for (QToolButton* button : buttons.mid(first, inRow)) {
            row->addWidget(button);
        }
        rows->addLayout(row);
    }
    return rows;
}

void onRowChosen(QAbstractItemView* view, const std::function<void(int row)>& chosen)
{
    for (const auto signal : {&QAbstractItemView::clicked, &QAbstractItemView::activated}) {
        QObject::connect(view, signal, view,
                         [chosen](const QModelIndex& index) { chosen(index.row()); });
    }
}

QScrollArea* scrolling(QWidget* content)
{
    auto* holder = new QWidget;
    QBoxLayout* column = columnIn(holder, 0);
    column->addWidget(content);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(holder);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void makeFlat(QTabWidget* tabs)
{
    tabs->setAttribute(Qt::WA_StyledBackground);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
}

QBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        widget != nullptr ? row->addWidget(widget) : row->addStretch(1);
    }
    return row;
}

QBoxLayout* columnIn(QWidget* parent, int margin, int spacing)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins(QMargins() + margin);
    column->setSpacing(spacing);
    return column;
}

} // namespace snakelab
