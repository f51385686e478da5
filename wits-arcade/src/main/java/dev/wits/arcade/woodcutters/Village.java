package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Dice;
import dev.wits.motion.Body;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.nav.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The land and everything on it: a clearing with three buildings, in a forest that differs with the seed. */
final class Village {
    static final int WIDTH = 27;
    static final int HEIGHT = 24;

    static final Spot CLEARING = new Spot(13.5, 12);
    static final Spot POND = new Spot(4.5, 19.5);
    static final Spot SHED = new Spot(10.5, 10.5);
    static final Spot PILE = new Spot(16.5, 11.5);
    static final Spot FIRE = new Spot(12.5, 14.5);

    private static final double CLEARING_RADIUS = 6.3;

    final GridSpace space = GridSpace.yDown(new Grid(WIDTH, HEIGHT), 1);
    final List<Tree> trees = new ArrayList<>();
    final List<Villager> villagers = new ArrayList<>();
    final List<Raider> raiders = new ArrayList<>();

    /** Logs that were dropped in a fight. */
    final List<Spot> looseLogs = new ArrayList<>();

    int wood;
    int stolen;

    Village(Dice dice) {
        space.block(Shape.rectangle(9, 8, 3, 2));
        space.block(Shape.rectangle(15, 10, 3, 1));
        space.block(Shape.rectangle(12, 14, 1, 1));
        space.block(Shape.rectangle(2, 18, 5, 3));
        for (int attempt = 0; attempt < 220; attempt++) {
            plant(1 + dice.nextInt(WIDTH - 2), 2 + dice.nextInt(HEIGHT - 3));
        }
    }

    /** No tree touches another obstacle, so that there is always a way round. */
    private void plant(int column, int row) {
        Spot spot = new Spot(column + 0.5, row + 0.5);
        boolean hasRoom = StrictMath.hypot(spot.x() - CLEARING.x(), spot.y() - CLEARING.y()) > CLEARING_RADIUS;
        for (int i = 0; i < 9; i++) {
            hasRoom &= !space.grid().isBlocked(column + i % 3 - 1, row + i / 3 - 1);
        }
        if (hasRoom) {
            space.grid().setBlocked(column, row, true);
            trees.add(new Tree(spot));
        }
    }

    int logsOnPile() {
        return wood - stolen;
    }

    /** Whether the tree stands, and nobody has chosen it. */
    boolean isFree(int tree) {
        for (Villager villager : villagers) {
            if (villager.tree == tree) {
                return false;
            }
        }
        return trees.get(tree).isStanding();
    }

    @Nullable
    Spot nearestLooseLog(Body body) {
        Spot nearest = null;
        for (Spot log : looseLogs) {
            if (nearest == null || log.distanceFrom(body) < nearest.distanceFrom(body)) {
                nearest = log;
            }
        }
        return nearest;
    }

    void sync(Archive archive) {
        trees.forEach(tree -> tree.sync(archive));
        villagers.forEach(villager -> villager.sync(archive));
        raiders.forEach(raider -> raider.sync(archive));
        wood = archive.sync(wood);
        stolen = archive.sync(stolen);
        int logs = archive.sync(looseLogs.size());
        for (int i = 0; i < logs; i++) {
            Spot log = archive.isLoading() ? CLEARING : looseLogs.get(i);
            log = new Spot(archive.sync(log.x()), archive.sync(log.y()));
            if (archive.isLoading()) {
                looseLogs.add(log);
            }
        }
    }
}
