#include "tests/e2e/program.h"
#include "tests/support/games.h"
#include "tests/ui/decoded_gif.h"

using namespace snakelab;
using namespace snakelab::test;

class MotionTest : public QObject, Program {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        run(words("play --bot hungry --bot careful -r 7 --max-turns 20 -o game.snake"));
    }

    void aGlidingGifHasThreePicturesATurnAndLastsAsLong()
    {
        run(words("gif game.snake -o plain.gif"));
        QCOMPARE(run(words("gif game.snake -o gliding.gif --glide")).status, 0);
        const DecodedGif plain(path("plain.gif"));
        const DecodedGif gliding(path("gliding.gif"));
        QVERIFY(plain.frames.size() == 21 && gliding.frames.size() == 61);
        QCOMPARE(std::reduce(gliding.delays.begin(), gliding.delays.end()),
                 std::reduce(plain.delays.begin(), plain.delays.end()));
        QVERIFY(std::ranges::min(gliding.delays) >= 2 && gliding.frames[31] != gliding.frames[30] &&
                gliding.frames[31] != gliding.frames[32]);
        run(words("gif game.snake -o numbered.gif --coordinates"));
        QVERIFY(DecodedGif(path("numbered.gif")).frames[0].width() > plain.frames[0].width());
    }

    void aVideoPlaysAnywhere()
    {
        REQUIRE_POSIX();
        for (const auto& [name, codec] :
             {std::pair(QByteArray("a.mp4"), "h264"), {"-b.WEBM", "vp9"}}) {
            QCOMPARE(run(words("gif game.snake --cell 21 --max-size 40kB --output=" + name)).status,
                     0);
            const QJsonObject probe =
                jsonOf(shell("ffprobe -v error -show_streams -show_format -of json ./" + name).out);
            const QJsonValue stream = probe["streams"][0];
            QVERIFY(stream["codec_name"] == codec && stream["pix_fmt"] == "yuv420p" &&
                    stream["width"] == 242 && stream["height"] == 242);
            QVERIFY(std::abs(probe["format"]["duration"].toString().toDouble() - 4) < 0.1 &&
                    contentOf(path(name)).size() <= 40'000);
        }
    }

    void withoutAWorkingEncoderNothingIsWritten()
    {
        REQUIRE_POSIX();
        writeFile(path("kept.mp4"), "kept");
        const QByteArray command = "PATH=$PWD/bin \"$0\" gif game.snake -o kept.mp4";
        VERIFY_CONTAINS(shell(command).err, "install ffmpeg");
        shell(
            "mkdir bin; printf '#!/bin/sh\\necho Unknown encoder >&2; exit 1' > bin/ffmpeg; chmod +x bin/ffmpeg");
        const Run failed = shell(command);
        QCOMPARE(failed.status, 2);
        VERIFY_CONTAINS(failed.err, "Unknown encoder");
        QCOMPARE(contentOf(path("kept.mp4")), "kept");
    }
};

SNAKELAB_TEST(MotionTest)
#include "motion_test.moc"
