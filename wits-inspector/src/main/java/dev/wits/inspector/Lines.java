package dev.wits.inspector;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The lines of JSON that make up both the live stream and a recording. docs/inspector.md lists them. */
final class Lines {
    static final int VERSION = 3;
    static final String HEADER = "[\"wits-recording\",";
    static final String TICK = "[\"tick\",";
    static final String END = "[\"end\"]";
    static final String END_AT_LIMIT = "[\"end\",\"limit\"]";

    private final OutputStream out;
    private final String prefix;

    Lines(OutputStream out, String prefix) {
        this.out = out;
        this.prefix = prefix;
    }

    void header(int version) throws IOException {
        line(HEADER + version + "]");
    }

    /** Writes all of a frame but the tick line that ends it. */
    void contents(Frame frame) throws IOException {
        if (frame.first()) {
            line("[\"scene\"]");
        }
        for (Part part : frame.parts()) {
            line("[\"part\",\"" + part.name + "\",", part.json);
        }
        for (byte[] mark : frame.marks()) {
            line("[\"mark\",", mark);
        }
    }

    void line(String text) throws IOException {
        write(prefix + text + "\n");
    }

    void line(String start, byte[] json) throws IOException {
        write(prefix + start);
        out.write(json);
        write("]\n");
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.US_ASCII));
    }
}
