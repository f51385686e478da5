package dev.wits.inspector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The recent frames, shared by every tab. The game adds to it and never waits for a reader. Each tab has only a
 * position in it, so a slow tab costs no memory: when its position has been overwritten, it starts afresh.
 */
final class Feed {
    private static final int MOST_FRAMES = 1800;
    private static final long MOST_BYTES = 16 << 20;
    private static final int BATCH = 128;

    /** What a reader has yet to see. */
    record Batch(List<Frame> frames, List<Part> notices) {
        boolean isEmpty() {
            return frames.isEmpty() && notices.isEmpty();
        }
    }

    /** One tab's place in the feed. */
    static final class Position {
        private long next = -1;
        private final Map<String, Part> seen = new LinkedHashMap<>();
    }

    private final @Nullable Frame[] ring = new Frame[MOST_FRAMES];
    /** Every part as it stood before the oldest frame. */
    private final Map<String, Part> base = new LinkedHashMap<>();
    /** What stands outside time: whether the game is paused, and the gallery. */
    private final Map<String, Part> notices = new LinkedHashMap<>();

    private long oldest;
    private long end;
    private long bytes;

    synchronized void add(Frame frame) {
        bytes += frame.weight();
        while (oldest < end && (frame.first() || end - oldest == MOST_FRAMES || bytes > MOST_BYTES)) {
            Frame dropped = at(oldest);
            ring[(int) (oldest++ % MOST_FRAMES)] = null;
            bytes -= dropped.weight();
            for (Part part : dropped.parts()) {
                if (part.isGone()) {
                    base.remove(part.name);
                } else {
                    base.put(part.name, part);
                }
            }
        }
        ring[(int) (end++ % MOST_FRAMES)] = frame;
    }

    synchronized void notice(String name, byte[] json) {
        notices.put(name, new Part(name, json));
    }

    synchronized long bytes() {
        return bytes;
    }

    /** Readers poll, because waking one would cost the game's thread more than making the frame does. */
    synchronized Batch take(Position position) {
        List<Frame> frames = new ArrayList<>();
        if (position.next < oldest && oldest < end) {
            Frame frame = at(oldest);
            List<Part> parts = new ArrayList<>(base.values());
            parts.addAll(frame.parts());
            frames.add(new Frame(frame.tick(), true, parts, frame.marks()));
            position.next = oldest + 1;
        }
        while (position.next >= 0 && position.next < end && frames.size() < BATCH) {
            frames.add(at(position.next++));
        }
        List<Part> fresh = new ArrayList<>();
        for (Part notice : notices.values()) {
            if (position.seen.put(notice.name, notice) != notice) {
                fresh.add(notice);
            }
        }
        return new Batch(frames, fresh);
    }

    private Frame at(long index) {
        return Objects.requireNonNull(ring[(int) (index % MOST_FRAMES)]);
    }
}
