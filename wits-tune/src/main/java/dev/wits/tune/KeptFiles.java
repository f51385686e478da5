package dev.wits.tune;

import dev.wits.formats.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** The files that a trial has read. An edit during a run then changes nothing, and a cluster's workers need no copy. */
final class KeptFiles implements Serializable {
    private static final long serialVersionUID = 1;
    private static final int MOST_BYTES = 256 << 20;

    private final Map<String, byte[]> contents = new ConcurrentHashMap<>();

    Source source(String path) {
        return Source.of(path, this::open);
    }

    private InputStream open(String name) throws IOException {
        byte[] bytes = contents.get(name);
        if (bytes == null) {
            try (InputStream in = Files.newInputStream(Path.of(name))) {
                bytes = in.readNBytes(MOST_BYTES + 1);
            }
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is over the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            contents.put(name, bytes);
        }
        return new ByteArrayInputStream(bytes);
    }

    /** Returns a text that changes with any file's content, or "" if there are none. */
    String fingerprint() {
        if (contents.isEmpty()) {
            return "";
        }
        CRC32 sum = new CRC32();
        new TreeMap<>(contents).values().forEach(sum::update);
        return Long.toHexString(sum.getValue());
    }
}
