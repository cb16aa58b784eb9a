#include "tests/support/games.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <zlib.h>
#include <zstd.h>

using namespace snakelab;
using namespace snakelab::test;

/// Files as people and their tools really save them, cut them and break them.
class EncodingsTest : public QObject {
    Q_OBJECT

    const std::string clean = contentOf(fixture("odd-names.jsonl"));

    static std::string gzipped(std::string text)
    {
        z_stream stream{};
        deflateInit2(&stream, 6, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
        std::string packed(deflateBound(&stream, text.size()), '\0');
        stream.next_in = reinterpret_cast<Bytef*>(text.data());
        stream.avail_in = text.size();
        stream.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_out = packed.size();
        deflate(&stream, Z_FINISH);
        packed.resize(stream.total_out);
        deflateEnd(&stream);
        return packed;
    }

    static std::string zstdPacked(const std::string& text)
    {
        std::string packed(ZSTD_compressBound(text.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), 3));
        return packed;
    }

    std::string rewritten(const char* pattern, const char* replacement) const
    {
        return asText(clean).replace(QRegularExpression(pattern), replacement).toStdString();
    }

    std::string encoded(QStringEncoder::Encoding encoding, QStringEncoder::Flag flag) const
    {
        return QByteArray(QStringEncoder(encoding, flag)(asText(clean))).toStdString();
    }

    std::string withLine(int number,
                         const std::function<QByteArray(const QByteArray&)>& change) const
    {
        auto lines = linesOf(clean);
        lines[number - 1] = change(lines[number - 1]);
        return lines.join('\n').toStdString();
    }

    std::string prettyPrinted() const
    {
        QByteArray text;
        for (const QByteArray& line : linesOf(clean)) {
            text += QJsonDocument::fromJson(line).toJson();
        }
        return text.toStdString();
    }

private slots:
    void aResavedFileGivesTheSameGame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        row("BOM", "\xEF\xBB\xBF" + clean);
        row("CRLF", rewritten("\n", "\r\n"));
        row("CR", rewritten("\n", "\r"));
        row("blank lines", "\n\n" + rewritten("\n", "\n \n\n"));
        row("nothing between", rewritten("\n", ""));
        row("one list", '[' + linesOf(clean).join(',').toStdString() + ']');
        row("UTF-16 LE", encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom));
        row("UTF-16 BE", encoded(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom));
        row("UTF-16 without BOM", encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::Default));
        row("pretty", prettyPrinted());
        row("numbers as strings", rewritten(R"(":(\d+))", R"(":"\1")"));
        row("numbers with a point", rewritten(R"(":(\d+))", R"(":\1.0)"));
        row("null for empty", rewritten(R"(\[\])", "null"));
        row("unknown keys", rewritten(R"("turn":)", R"("extra":{"deep":[1,2]},"turn":)"));
        row("trailing commas", rewritten(R"(\}\])", "},]"));
        row("log prefix", rewritten("(?m)^\\{", "[2026-01-02 03:04:05] INFO [main] {"));
        row("gzip", gzipped(clean));
        row("gzip in two parts", gzipped(clean.substr(0, 5000)) + gzipped(clean.substr(5000)));
        row("zstd", zstdPacked(clean));
        QString capitals = asText(clean);
        for (const auto& key : QRegularExpression(R"("\w+":)").globalMatch(asText(clean))) {
            capitals.replace(key.capturedStart(), key.capturedLength(), key.captured().toUpper());
        }
        row("capital keys", capitals.toStdString());
    }

    void aResavedFileGivesTheSameGame()
    {
        QFETCH(QByteArray, bytes);
        const Replay replay = readOne(bytes.toStdString());
        QCOMPARE(notesOf(replay), "");
        QVERIFY(replay == readOne(clean));
    }

    void aNameInWindows1252IsRead()
    {
        QCOMPARE(readOne(asText(clean)
                             .replace("=1+1", "Zo@")
                             .toUtf8()
                             .replace("@", "\xEB\x80")
                             .toStdString())
                     .info.players.front()
                     .name,
                 "Zoë€");
    }

    void halfAnEmojiDoesNotSpoilTheFile()
    {
        QCOMPARE(readOne(rewritten(R"(=1\+1)", R"(\ud83d)")).info.players.front().name, "\uFFFD");
    }

    void aFileCutOffOpensUpToItsLastWholeTurn()
    {
        const Line whole = readOne(clean).line();
        const std::string list = '[' + linesOf(clean).join(',').toStdString() + ']';
        for (const std::string& text :
             {clean, prettyPrinted(), list, gzipped(clean),
              zstdPacked(clean.substr(0, 9000)) + zstdPacked(clean.substr(9000))}) {
            for (std::size_t size = text.size() * 3 / 4; size < text.size() * 4 / 5; size += 7) {
                const Replay cut = readOne(text.substr(0, size));
                QVERIFY(cut.line().lastTurn() > 0 && cut.line().lastTurn() < whole.lastTurn());
                QVERIFY(showSameBoards(cut.line(), whole.upTo(cut.line().lastTurn())));
            }
        }
        VERIFY_CONTAINS(notesOf(readOne(clean.substr(0, 9000))), "cut off");
        VERIFY_CONTAINS(notesOf(readOne(clean.substr(0, 9000) + std::string(100, '\0'))),
                        "cut off");
    }

    void damageInTheMiddleNamesTheLine()
    {
        for (int kept = 1; kept < 1500; kept += 3) {
            VERIFY_CONTAINS(
                problemIn(withLine(5, [&](const QByteArray& line) { return line.left(kept); })),
                "line 5: ");
            VERIFY_CONTAINS(
                problemIn(withLine(5, [&](const QByteArray& line) { return line.mid(kept); })),
                "line 5: ");
        }
        VERIFY_CONTAINS(problemIn(withLine(7, [](const QByteArray&) { return "rubbish"; })),
                        "line 7: ");
        VERIFY_CONTAINS(
            problemIn(withLine(
                4, [](QByteArray line) { return line.replace("\"x\":5", "\"x\":\"far\""); })),
            "line 4: “x” must be a whole number");
        VERIFY_CONTAINS(problemIn("{\n \"board\": {\n  \"snakes\": [\n   oops\n  ]\n }\n}\n"),
                        "line 4: ");
    }

    void whatIsNoGameIsRefusedWithTheCause()
    {
        VERIFY_CONTAINS(problemIn(""), "it is empty");
        VERIFY_CONTAINS(problemIn("\xEF\xBB\xBF \n"), "it is empty");
        VERIFY_CONTAINS(problemIn("name,score\nFern,3\n"), "line 1: it is not a .snake file");
        VERIFY_CONTAINS(problemIn(R"({"name":"a package"})"), "line 1: its JSON holds no board");
        VERIFY_CONTAINS(problemIn(clean.substr(0, 700)), "cut off before its first whole turn");
        std::string archive = gzipped(clean);
        archive[archive.size() - 6] ^= 1;
        VERIFY_CONTAINS(problemIn(archive), "gzip data is damaged");
    }

    void limitsHoldJustAboveAndNotJustBelow()
    {
        const auto check = [](const std::string& bytes, Limits fits, Limits tooSmall,
                              const char* named) {
            QCOMPARE(problemIn(bytes, {.limits = fits}), "no problem");
            VERIFY_CONTAINS(problemIn(bytes, {.limits = tooSmall}), named);
        };
        check(clean, {.boardSide = 7}, {.boardSide = 6}, "limit of 1 to 6");
        check(clean, {.snakes = 4}, {.snakes = 3}, "limit of 1 to 3");
        check(clean, {.turn = 19}, {.turn = 18}, "limit of 0 to 18");
        check(clean + clean, {.cells = 98}, {.cells = 97}, "limit of 97 cells");
        check(clean, {.nesting = 6}, {.nesting = 5}, "limit of 5");
        for (const std::string& bytes : {clean, gzipped(clean), zstdPacked(clean)}) {
            check(bytes, {.bytes = clean.size()}, {.bytes = clean.size() - 1},
                  "more than the limit");
        }
        VERIFY_CONTAINS(problemIn(std::string(100'000, '[')), "nested deeper than the limit of 64");
    }

    void readingCanBeCancelled()
    {
        for (const double limit : {0.0, 0.8, 0.9}) {
            QCOMPARE(
                readGames(clean, {}, [limit](double done) { return done < limit; }).problem().kind,
                Problem::Kind::Cancelled);
        }
    }
};

SNAKELAB_TEST(EncodingsTest)
#include "encodings_test.moc"
