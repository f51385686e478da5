package dev.wits.tactics;

import dev.wits.motion.internal.Checks;
import dev.wits.nav.Space;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides who hears a noise. */
final class Acoustics {
    private final Space space;
    private final Ways ways;
    private final Vicinity vicinity;
    private final List<Actor> actors;

    /** The longest range of hearing, or -1 if that has not been worked out in this update. */
    private double keenest;

    Acoustics(Space space, List<Actor> actors, Vicinity vicinity) {
        this.actors = actors;
        this.space = space;
        this.vicinity = vicinity;
        ways = Ways.of(space);
    }

    void beginUpdate() {
        keenest = -1;
    }

    private double keenest() {
        if (keenest < 0) {
            keenest = 0;
            for (int i = 0; i < actors.size(); i++) {
                Sensor sensor = actors.get(i).sensor;
                keenest = sensor == null ? keenest : Math.max(keenest, sensor.hearing);
            }
        }
        return keenest;
    }

    /** The ways round walls are measured once for all listeners, and only if one of them is in range and out of sight. */
    void carry(Stimulus noise, @Nullable Actor source, double now) {
        double reach = keenest() * noise.strength;
        boolean measured = false;
        for (int i = 0, count = reach > 0 ? vicinity.find(noise.x, noise.y, reach) : 0; i < count; i++) {
            Actor listener = vicinity.actor(vicinity.found(i));
            Sensor sensor = listener.sensor;
            if (sensor == null
                    || sensor.hearing == 0
                    || listener == source
                    || !sensor.notices(source == null ? null : source.team)) {
                continue;
            }
            double range = sensor.hearing * noise.strength;
            double dx = space.offsetX(noise.x, listener.x());
            double dy = space.offsetY(noise.y, listener.y());
            if (!Tactics.isWithin(Checks.length(dx, dy), range)) {
                continue;
            }
            boolean direct = listener.tactics()
                    .sight
                    .isClear(noise.x, noise.y, noise.height, listener.x(), listener.y(), listener.height());
            if (!direct && !measured) {
                ways.soundFrom(noise.x, noise.y, noise.height, reach);
                measured = true;
            }
            double way = direct ? 0 : ways.to(listener.x(), listener.y(), listener.height());
            if (way < Ways.NO_WAY && Tactics.isWithin(way, range)) {
                sensor.memory.perceive(source, Sense.HEARING, noise, now);
            }
        }
    }
}
