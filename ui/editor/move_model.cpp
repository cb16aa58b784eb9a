#include "ui/editor/move_model.h"

#include "core/platform/translation.h"
#include "core/replay/edits.h"
#include "core/replay/variations.h"
#include "ui/render/mistake_marks.h"
#include "ui/widgets/parts.h"

namespace snakelab {

MoveModel::MoveModel(QTableView& view, ActiveSession& session, const GameStyle& style,
                     const Reviewer& reviewer)
    : QAbstractTableModel(&view), m_view(view), m_session(session), m_style(style),
      m_reviewer(reviewer)
{
}

void MoveModel::update()
{
    const Replay& replay = m_session->replay();
    const int rows = replay.line().rowCount() + replay.shown().spareMoves.rows();
    if (replay.info.players.count() != m_columns) {
        beginResetModel();
        m_rows = rows;
        m_columns = replay.info.players.count();
        endResetModel();
    } else if (rows != m_rows) {
        const bool grows = rows > m_rows;
        grows ? beginInsertRows({}, m_rows, rows - 1) : beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        grows ? endInsertRows() : endRemoveRows();
    }
}

QVariant MoveModel::data(const QModelIndex& index, int role) const
{
    const Replay& replay = m_session->replay();
    const SnakeId id = snakeId(index.column());
    if (index.column() >= replay.info.players.count()) {
        return {};
    }
    const Theme& theme = m_style.theme();
    const Mistake* mistake = mistakeAt(index.row(), id);
    switch (role) {
    case Qt::DisplayRole: {
        const Move move = moveAt(replay, index.row() + 1, id);
        const QString arrow =
            move ? QString(QStringView(u"↑↓←→")[static_cast<int>(*move)]) : QString();
        return mistake != nullptr ? QString(arrow + ' ' + signOf(mistake->kind)).trimmed() : arrow;
    }
    case Qt::ToolTipRole:
        if (mistake != nullptr) {
            return plainTooltip(translated(describe(replay, *mistake)));
        }
        return plainTooltip(isEdited(index.row(), id) ? tr("This move was changed.") : QString());
    case Qt::FontRole: {
        QFont font = m_view.font();
        font.setUnderline(isEdited(index.row(), id));
        font.setBold(font.underline() || mistake != nullptr);
        return font;
    }
    case Qt::TextAlignmentRole: return Qt::AlignCenter;
    case Qt::ForegroundRole:
        if (mistake != nullptr) {
            return colourOf(mistake->kind, theme);
        }
        return replay.line().series(Measure::Length, id).at(index.row() + 1) != Series::none
                   ? theme.text
                   : blended(theme.window, theme.muted, 0.5);
    case Qt::BackgroundRole: return groundOf(index.row(), id);
    default: return {};
    }
}

QVariant MoveModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const Replay& replay = m_session->replay();
    if (orientation == Qt::Vertical && role == Qt::DisplayRole) {
        const Turn turn = turnOfRow(replay, section);
        const char* commented = replay.annotations().comments.contains(turn) ? "• " : "";
        return (replay.annotations().bookmarks.contains(turn) ? "★ " : commented) +
               QString::number(turn);
    }
    if (orientation == Qt::Horizontal && section < replay.info.players.count() &&
        (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        const QString name = toQString(replay.nameOf(snakeId(section)));
        // A header that has a style sheet does not elide by itself.
        return role == Qt::ToolTipRole ? plainTooltip(name)
                                       : m_view.fontMetrics().elidedText(
                                             name, Qt::ElideRight, m_view.columnWidth(section) - 6);
    }
    return role == Qt::TextAlignmentRole && orientation == Qt::Vertical
               ? QVariant(Qt::AlignRight | Qt::AlignVCenter)
               : QVariant();
}

const Mistake* MoveModel::mistakeAt(int row, SnakeId id) const
{
    const auto made = mistakesOn(m_reviewer.mistakes(), turnOfRow(m_session->replay(), row));
    const auto found = std::ranges::find(made, id, &Mistake::snake);
    return found == made.end() ? nullptr : &*found;
}

bool MoveModel::isEdited(int row, SnakeId id) const
{
    const Replay& replay = m_session->replay();
    const Line* parent = parentLineOf(replay);
    const Turn turn = turnOfRow(replay, row + 1);
    const Move move = moveAt(replay, row + 1, id);
    return move && parent != nullptr && !replay.shown().isRecorded &&
           (!parent->hasTurn(turn) || parent->move(turn, id) != move);
}

QVariant MoveModel::groundOf(int row, SnakeId id) const
{
    const Line& line = m_session->line();
    const Theme& theme = m_style.theme();
    const auto& elimination = line.last().snakes[id].elimination;
    if (elimination && elimination->turn == turnOfRow(m_session->replay(), row + 1)) {
        return translucent(theme.danger, 0.25);
    }
    if (isEdited(row, id)) {
        return translucent(theme.snakeTint, 0.25);
    }
    return row == line.rowOf(m_session->turn()) ? translucent(theme.text, 0.12) : QVariant();
}

} // namespace snakelab
