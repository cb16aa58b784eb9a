#include "core/platform/compression.h"

#include <zlib.h>
#include <zstd.h>

#include <array>

namespace snakelab {

namespace {

bool hasSuffix(const std::filesystem::path& name, std::string_view suffix)
{
    return equalIgnoringCase(name.extension().string(), suffix);
}

/// Compresses what is written to it into another device.
class Compressor : public QIODevice {
public:
    explicit Compressor(QIODevice& target) : m_target(target) { open(WriteOnly | Unbuffered); }

    std::optional<Problem> run(const FileWriter& writeContent)
    {
        if (auto problem = writeContent(*this)) {
            return problem;
        }
        return compress({}, true) ? std::nullopt : std::optional(problemOf(*this));
    }

    bool isSequential() const override { return true; }

protected:
    virtual bool compress(std::string_view bytes, bool isLast) = 0;

    /// Passes the first bytes of `m_chunk` on.
    bool emitChunk(std::size_t size)
    {
        const bool isWritten = writeAll(m_target, {m_chunk.data(), size});
        if (!isWritten) {
            setErrorString(m_target.errorString());
        }
        return isWritten;
    }

    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        return compress({data, static_cast<std::size_t>(size)}, false) ? size : -1;
    }

    std::array<char, 1 << 16> m_chunk;

private:
    QIODevice& m_target;
};

class GzipCompressor final : public Compressor {
public:
    explicit GzipCompressor(QIODevice& target) : Compressor(target)
    {
        constexpr int withGzipHeader = 16;
        if (deflateInit2(&m_stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + withGzipHeader,
                         8, Z_DEFAULT_STRATEGY) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipCompressor() override { deflateEnd(&m_stream); }

private:
    bool compress(std::string_view bytes, bool isLast) override
    {
        m_stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
        m_stream.avail_in = static_cast<uInt>(bytes.size());
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(m_chunk.data());
            m_stream.avail_out = static_cast<uInt>(m_chunk.size());
            deflate(&m_stream, isLast ? Z_FINISH : Z_NO_FLUSH);
            if (!emitChunk(m_chunk.size() - m_stream.avail_out)) {
                return false;
            }
        } while (m_stream.avail_out == 0);
        return true;
    }

    z_stream m_stream{};
};

class ZstdCompressor final : public Compressor {
public:
    using Compressor::Compressor;
    ~ZstdCompressor() override { ZSTD_freeCCtx(m_context); }

private:
    bool compress(std::string_view bytes, bool isLast) override
    {
        ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
        std::size_t unflushed = 0;
        do {
            ZSTD_outBuffer out{m_chunk.data(), m_chunk.size(), 0};
            unflushed =
                ZSTD_compressStream2(m_context, &out, &in, isLast ? ZSTD_e_end : ZSTD_e_continue);
            if (ZSTD_isError(unflushed) != 0) {
                setErrorString(ZSTD_getErrorName(unflushed));
                return false;
            }
            if (!emitChunk(out.pos)) {
                return false;
            }
        } while (isLast ? unflushed > 0 : in.pos < in.size);
        return true;
    }

    ZSTD_CCtx* m_context = ZSTD_createCCtx();
};

} // namespace

std::filesystem::path withoutCompressionSuffix(const std::filesystem::path& name)
{
    return hasSuffix(name, ".gz") || hasSuffix(name, ".zst") ? name.parent_path() / name.stem()
                                                             : name;
}

std::optional<Problem> validateCompression(const std::filesystem::path& name)
{
    for (const std::string_view suffix : {".xz", ".bz2", ".zip", ".7z"}) {
        if (hasSuffix(name, suffix)) {
            return Problem{Text::tr("a %1 file cannot be written; use .gz or .zst").arg(suffix)};
        }
    }
    return std::nullopt;
}

FileWriter compressedAsNamed(const std::filesystem::path& name, const FileWriter& write)
{
    if (hasSuffix(name, ".gz")) {
        return [write](QIODevice& device) { return GzipCompressor(device).run(write); };
    }
    if (hasSuffix(name, ".zst")) {
        return [write](QIODevice& device) { return ZstdCompressor(device).run(write); };
    }
    return write;
}

} // namespace snakelab
