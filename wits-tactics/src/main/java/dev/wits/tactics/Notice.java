package dev.wits.tactics;

import dev.wits.core.Codec;
import dev.wits.core.Event;
import dev.wits.core.Key;
import dev.wits.motion.Point;
import java.util.List;

/**
 * A change in what an actor knows, which its mind gets as the payload of one of these events. Immutable, and saved with a
 * mind that holds it.
 */
public final class Notice {
    private static final Codec<Notice> CODEC = Codec.of(
            (notice, output) -> {
                output.writeInt(notice.id);
                output.writeUTF(notice.name);
                Point.CODEC.write(notice.place, output);
                output.writeUTF(notice.level);
            },
            input -> new Notice(input.readInt(), input.readUTF(), Point.CODEC.read(input), input.readUTF()));

    /** Someone has come into sight, however faintly. */
    public static final Event<Notice> SEEN = event("contactSeen");

    /** Someone has gone out of sight. The place is where they were last seen. */
    public static final Event<Notice> LOST = event("contactLost");

    /** A noise was heard. The place is that of the noise. */
    public static final Event<Notice> HEARD = event("contactHeard");

    /** Someone has begun to touch the actor. */
    public static final Event<Notice> TOUCHED = event("contactTouched");

    /** The actor was hurt. The place is where that came from. */
    public static final Event<Notice> DAMAGED = event("contactDamaged");

    /** A member of the squad has radioed something new, or has shared a sighting that raises the alarm. */
    public static final Event<Notice> REPORTED = event("contactReported");

    /** A contact has been forgotten, or was removed from the game while in sight. */
    public static final Event<Notice> FORGOTTEN = event("contactForgotten");

    /** A contact has risen or fallen to another {@link #level}. */
    public static final Event<Notice> LEVEL_CHANGED = event("levelChanged");

    private final int id;
    private final String name;
    private final Point place;
    private final String level;

    Notice(int id, String name, Point place, String level) {
        this.id = id;
        this.name = name;
        this.place = place;
        this.level = level;
    }

    /** Returns a key that holds a notice, as {@code waitFor(Notice.HEARD, key)} needs. */
    public static Key<Notice> key(String name) {
        return Key.of(name, Notice.class, CODEC);
    }

    /** Returns every event above. */
    public static List<Event<Notice>> events() {
        return List.of(SEEN, LOST, HEARD, TOUCHED, DAMAGED, REPORTED, FORGOTTEN, LEVEL_CHANGED);
    }

    private static Event<Notice> event(String name) {
        return Event.of(name, Notice.class, CODEC);
    }

    /** Returns the {@link Contact#id} of whom it is about. */
    public int id() {
        return id;
    }

    /** Returns the {@link Contact#name} of whom it is about. */
    public String name() {
        return name;
    }

    /** Returns where it happened, as far as the actor knows. */
    public Point place() {
        return place;
    }

    /** Returns the contact's level of awareness after the change. */
    public String level() {
        return level;
    }

    @Override
    public String toString() {
        return name + " at " + place + " (" + level + ")";
    }
}
