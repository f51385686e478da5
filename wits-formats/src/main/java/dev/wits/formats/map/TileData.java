package dev.wits.formats.map;

import static dev.wits.formats.internal.Backports.readNBytes;
import static dev.wits.formats.internal.Backports.strip;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.wits.formats.FormatException;
import dev.wits.formats.wording.Wording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The tiles of a layer. They are unpacked as they are visited, and never held. */
final class TileData {
    /** The bits of a global tile id that are not flip flags. */
    static final int ID_BITS = 0x0FFFFFFF;

    private static final int BUFFER_BYTES = 1 << 14;
    private static final long LARGEST_ID = 0xFFFFFFFFL;
    private static final int LONGEST_NUMBER = 64;

    /** Hears of each tile that is not empty, at Tiled's coordinates. */
    @FunctionalInterface
    interface Visitor {
        void tile(long x, long y, int gid);
    }

    private final String layerName;
    private final Element format;
    private final List<TileBlock> blocks;
    private final long left;
    private final long top;

    TileData(TiledLayer layer, boolean infinite) {
        Element element = layer.element();
        Element data = element.child("data");
        layerName = layer.name();
        format = data != null ? data : element;
        left = TileBlock.position(element, "x");
        top = TileBlock.position(element, "y");
        if (!format.chunks.isEmpty() && !infinite) {
            throw element.problem(
                    "the layer " + Wording.quote(layerName) + " is in chunks, but the map is not infinite",
                    Element.SAVE_AGAIN);
        }
        boolean inChunks = !format.chunks.isEmpty() || (infinite && format.tiles.length == 0);
        blocks = inChunks ? format.chunks : List.of(TileBlock.ofLayer(element, format));
    }

    /** Returns the number of tiles that it has room for. */
    long size() {
        return blocks.stream().mapToLong(TileBlock::size).sum();
    }

    void visit(Visitor visitor) {
        for (TileBlock block : blocks) {
            int count;
            try (InputStream text = TilePacker.unpack(block.tiles())) {
                count = switch (format.string("encoding")) {
                    case "", "csv" -> visitNumbers(block, new Characters(text, block), visitor);
                    case "base64" -> visitBytes(block, new Characters(text, block), visitor);
                    default -> throw unknown("encoding", "CSV or Base64");
                };
            } catch (IOException corrupt) {
                String encoding = strip("base64 " + format.string("compression"));
                throw damaged(block, "is not valid " + encoding + " data, or is cut short");
            }
            if (count < block.size()) {
                throw damaged(
                        block,
                        "holds " + count + " tiles where its size, " + block.width() + " by " + block.height()
                                + ", needs " + block.size());
            }
        }
    }

    private void emit(TileBlock block, Visitor visitor, int index, int gid) {
        if (index == block.size()) {
            throw damaged(
                    block,
                    "holds more than the " + index + " tiles of its size, " + block.width() + " by " + block.height());
        }
        if ((gid & ID_BITS) != 0) {
            visitor.tile(left + block.left() + index % block.width(), top + block.top() + index / block.width(), gid);
        }
    }

    private int visitNumbers(TileBlock block, Characters text, Visitor visitor) throws IOException {
        StringBuilder number = new StringBuilder();
        int count = 0;
        for (int c = 0; c >= 0; ) {
            c = text.next();
            if (c > ' ' && c != ',' && number.length() < LONGEST_NUMBER) {
                number.append((char) c);
            } else if (number.length() > 0) {
                emit(block, visitor, count++, gid(block, number));
                number.setLength(0);
            }
        }
        return count;
    }

    private int gid(TileBlock block, StringBuilder number) {
        long gid;
        try {
            gid = Limits.parseWhole(number);
        } catch (NumberFormatException notNumber) {
            gid = -1;
        }
        if (gid < 0 || gid > LARGEST_ID || number.length() == LONGEST_NUMBER) {
            throw damaged(block, "holds " + Wording.quote(number.toString()) + ", which is not a tile number");
        }
        return (int) gid;
    }

    private int visitBytes(TileBlock block, Characters text, Visitor visitor) throws IOException {
        int count = 0;
        byte[] buffer = new byte[Math.min(BUFFER_BYTES, (block.size() + 1) * Integer.BYTES)];
        ByteBuffer ids = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream stream = unpack(Base64.getDecoder().wrap(text))) {
            for (int read; (read = readNBytes(stream, buffer)) > 0; ) {
                for (int at = 0; at + Integer.BYTES <= read; at += Integer.BYTES) {
                    emit(block, visitor, count++, ids.getInt(at));
                }
                if (read % Integer.BYTES != 0) {
                    throw damaged(block, "ends in the middle of a tile");
                }
            }
        }
        return count;
    }

    private InputStream unpack(InputStream packed) throws IOException {
        return switch (format.string("compression")) {
            case "" -> packed;
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> {
                try {
                    yield Zstandard.unpack(packed);
                } catch (LinkageError unavailable) {
                    throw format.problem(
                            "zstd data needs the zstd-jni library, which does not load here",
                            "choose zlib in the map's properties in Tiled");
                }
            }
            default -> throw unknown("compression", "gzip, zlib or Zstandard");
        };
    }

    /** A class of its own, so that other maps can be read without the library. */
    private static final class Zstandard {
        static InputStream unpack(InputStream packed) throws IOException {
            return new ZstdInputStreamNoFinalizer(packed);
        }
    }

    /** A block's text, a character at a time without a lock for each. As a stream it has no blanks, as base64 needs. */
    @SuppressWarnings("InputStreamSlowMultibyteRead") // The base64 decoder reads single bytes.
    private static final class Characters extends InputStream {
        private final InputStream text;
        private final byte[] buffer;
        private int at;
        private int end;

        Characters(InputStream text, TileBlock block) {
            this.text = text;
            buffer = new byte[Math.min(BUFFER_BYTES, block.size() * Integer.BYTES)];
        }

        int next() throws IOException {
            if (at == end) {
                at = 0;
                end = text.read(buffer);
            }
            return end < 0 ? -1 : buffer[at++];
        }

        @Override
        public int read() throws IOException {
            int c = next();
            while (c >= 0 && c <= ' ') {
                c = next();
            }
            return c;
        }
    }

    private FormatException unknown(String attribute, String known) {
        return format.problem(
                "the " + attribute + " " + Wording.quote(format.string(attribute)) + " is unknown",
                "choose " + known + " in the map's properties in Tiled");
    }

    private FormatException damaged(TileBlock block, String fault) {
        String part = block.isChunk() ? "a chunk of the layer " : "the layer ";
        return format.source.problem(
                block.line(), 0, part + Wording.quote(layerName) + " " + fault, "restore the file from a good copy");
    }
}
