package dev.wits.formats.map;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.wits.formats.FormatException;
import dev.wits.formats.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** One rectangle of a tile layer: all of it, or a chunk. It is unpacked as it is visited, and never held. */
final class TileData {
    /** The bits of a global tile id that are not flip flags. */
    static final int ID_BITS = 0x0FFFFFFF;

    private static final int BUFFER_BYTES = 1 << 14;
    private static final long LARGEST_ID = 0xFFFFFFFFL;
    private static final long FARTHEST_TILE = 1 << 30;

    /** Hears of each tile that is not empty, at Tiled's coordinates. */
    @FunctionalInterface
    interface Visitor {
        void tile(int x, int y, int gid);
    }

    private final String layerName;
    private final Element format;
    private final Element content;
    private final int left;
    private final int top;
    private final int width;
    private final int size;

    private TileData(String layerName, Element format, Element content, Element box) {
        this.layerName = layerName;
        this.format = format;
        this.content = content;
        Limits.checkSize(box.source, box.line, box.whole("width"), box.whole("height"));
        width = (int) box.whole("width");
        size = width * (int) box.whole("height");
        left = corner(box, "x");
        top = corner(box, "y");
    }

    /** Splits a tile layer into its rectangles. */
    static List<TileData> of(Element layer, String name, boolean infinite) {
        Element data = layer.child("data");
        Element format = data != null ? data : layer;
        List<Element> chunks = format.children("chunk");
        if (chunks.isEmpty() && !(infinite && format.text.chars().allMatch(Character::isWhitespace))) {
            return List.of(new TileData(name, format, format, layer));
        }
        if (!infinite) {
            throw layer.problem(
                    "the layer " + Wording.quote(name) + " is in chunks, but the map is not infinite",
                    Element.SAVE_AGAIN);
        }
        return chunks.stream()
                .map(chunk -> new TileData(name, format, chunk, chunk))
                .toList();
    }

    private static int corner(Element box, String axis) {
        long value = box.has(axis) ? box.whole(axis) : 0;
        if (Math.abs(value) > FARTHEST_TILE) {
            throw box.problem(
                    "this " + box.tag + " lies at " + axis + " = " + value + ", which is out of range",
                    Element.SAVE_AGAIN);
        }
        return (int) value;
    }

    int size() {
        return size;
    }

    void visit(Visitor visitor) {
        int count = switch (format.string("encoding")) {
            case "", "csv" -> visitNumbers(visitor);
            case "base64" -> visitBytes(visitor);
            default -> throw unknown("encoding", "CSV or Base64");
        };
        if (count < size) {
            throw damaged(
                    "holds " + count + " tiles where its size, " + width + " by " + size / width + ", needs " + size);
        }
    }

    private void emit(Visitor visitor, int index, int gid) {
        if (index == size) {
            throw damaged("holds more than the " + size + " tiles of its size, " + width + " by " + size / width);
        }
        if ((gid & ID_BITS) != 0) {
            visitor.tile(left + index % width, top + index / width, gid);
        }
    }

    private int visitNumbers(Visitor visitor) {
        StringBuilder text = content.text;
        int count = 0;
        for (int start = 0, end = 0; start < text.length(); start = ++end) {
            while (end < text.length() && text.charAt(end) != ',' && text.charAt(end) > ' ') {
                end++;
            }
            if (end > start) {
                emit(visitor, count++, gid(start, end));
            }
        }
        return count;
    }

    private int gid(int start, int end) {
        long gid;
        try {
            gid = Long.parseLong(content.text, start, end, 10);
        } catch (NumberFormatException notNumber) {
            gid = -1;
        }
        if (gid < 0 || gid > LARGEST_ID) {
            throw damaged(
                    "holds " + Wording.quote(content.text.substring(start, end)) + ", which is not a tile number");
        }
        return (int) gid;
    }

    private int visitBytes(Visitor visitor) {
        byte[] packed;
        try {
            packed = Base64.getDecoder().decode(content.text.toString().replaceAll("\\s+", ""));
        } catch (IllegalArgumentException notBase64) {
            throw damaged("is not valid base64");
        }
        int count = 0;
        byte[] buffer = new byte[Math.min(BUFFER_BYTES, (size + 1) * Integer.BYTES)];
        ByteBuffer ids = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream stream = unpack(new ByteArrayInputStream(packed))) {
            for (int read; (read = stream.readNBytes(buffer, 0, buffer.length)) > 0; ) {
                for (int at = 0; at + Integer.BYTES <= read; at += Integer.BYTES) {
                    emit(visitor, count++, ids.getInt(at));
                }
                if (read % Integer.BYTES != 0) {
                    throw damaged("ends in the middle of a tile");
                }
            }
        } catch (IOException corrupt) {
            throw damaged("is not valid " + format.string("compression") + " data, or is cut short");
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

    private FormatException unknown(String attribute, String known) {
        return format.problem(
                "the " + attribute + " " + Wording.quote(format.string(attribute)) + " is unknown",
                "choose " + known + " in the map's properties in Tiled");
    }

    private FormatException damaged(String fault) {
        String part = content.tag.equals("chunk") ? "a chunk of the layer " : "the layer ";
        return content.problem(part + Wording.quote(layerName) + " " + fault, "restore the file from a good copy");
    }
}
