package dev.wits.arcade.batghost;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Keys;
import dev.wits.arcade.World;
import dev.wits.motion.SimpleBody;
import dev.wits.nav.Direction;
import org.jspecify.annotations.Nullable;

/** The player's character. When the bat catches it, it vanishes and forms again elsewhere. */
final class Ghost extends Flier {
    static final int TICKS_GONE = 3 * World.TICKS_PER_SECOND;

    final SimpleBody bat;

    /** Since it formed, or, if negative, until it does. */
    int age;

    private final boolean[] held = new boolean[Keys.STEERING.size()];

    Ghost(SimpleBody bat) {
        super(5.5, 0.3);
        this.bat = bat;
    }

    Direction awayFromBat() {
        return towards(2 * body.x() - bat.x(), 2 * body.y() - bat.y());
    }

    boolean isVisible() {
        return age >= 0;
    }

    void key(String name, boolean down) {
        int index = Keys.STEERING.indexOf(name);
        if (index >= 0) {
            held[index] = down;
        }
    }

    /** Returns where the held keys point, or null if none is held. */
    @Nullable
    Direction input() {
        int east = 0;
        int south = 0;
        boolean any = false;
        for (int i = 0; i < held.length; i++) {
            if (held[i]) {
                Direction direction = Keys.direction(Keys.STEERING.get(i));
                east += direction.dx();
                south += direction.dy();
                any = true;
            }
        }
        return any ? direction(Integer.signum(east), Integer.signum(south)) : null;
    }

    void sync(Archive archive) {
        archive.sync(body);
        archive.sync(held);
        age = archive.sync(age);
    }
}
