package dev.wits.cli;

import dev.wits.cli.scene.Movers;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** Streams where every unit is at every tick, as CSV. */
final class Trace {
    private static final long MILLION = 1_000_000;

    private final OutputStream out;
    private final Movers movers;
    private final int units;
    private final StringBuilder lines = new StringBuilder("tick,unit,x,y\n");

    Trace(OutputStream out, Movers movers, int units) {
        this.out = out;
        this.movers = movers;
        this.units = units;
    }

    void add(int tick) {
        for (int unit = 0; unit < units; unit++) {
            lines.append(tick).append(',').append(unit);
            append(movers.x(unit));
            append(movers.y(unit));
            lines.append('\n');
        }
        try {
            out.write(lines.toString().getBytes(StandardCharsets.US_ASCII));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        lines.setLength(0);
    }

    /** Six decimals. {@code Numbers.fixed} would take longer than the crowd does. */
    private void append(double coordinate) {
        long millionths = Math.round(coordinate * MILLION);
        lines.append(millionths < 0 ? ",-" : ",").append(Math.abs(millionths) / MILLION);
        int point = lines.length();
        // The leading 1 keeps the zeros after the point, and then gives way to it.
        lines.append(MILLION + Math.abs(millionths) % MILLION).setCharAt(point, '.');
    }
}
