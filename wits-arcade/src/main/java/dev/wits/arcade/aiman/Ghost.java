package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Hash;
import dev.wits.arcade.World;
import dev.wits.arcade.aiman.Aim.Purpose;
import dev.wits.nav.Direction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A ghost, as the agent that a brain drives: what it can sense, and {@link #steer}, the one thing that it can do. */
public final class Ghost {
    private static final List<String> NAMES = List.of("Dart", "Hook", "Shade", "Dizzy");
    private static final List<Purpose> HABITS =
            List.of(Purpose.TO_PLAYER, Purpose.AHEAD, Purpose.BEHIND, Purpose.WANDER);

    private static final int TICKS_BETWEEN_RELEASES = World.TICKS_PER_SECOND;
    private static final int STUCK_TICKS = 2 * World.TICKS_PER_SECOND;
    private static final int LONGEST_ROUTE = 200;
    private static final double FRIGHTENED_PACE = 0.6;
    private static final double EATEN_PACE = 1.25;

    /** A ghost harms the player, or can be eaten, only while it is out. */
    enum Phase {
        AT_HOME,
        OUT,
        EATEN
    }

    final Board board;
    final Maze.Home home;
    final Body body;
    final int number;

    /** How hard this tick's aims pull, for each purpose. Only a fuzzy brain pulls several ways at once. */
    private final double[] pulls = new double[Purpose.values().length];

    private final @Nullable Aim[] aims = new Aim[pulls.length];
    private final Body.Driver driver = this::wayFrom;

    private Phase phase = Phase.AT_HOME;
    private int ticksToRelease;
    private int ticksInCell;
    private boolean mayTurnBack;

    /** Its speed when it is dangerous, as a share of the player's. */
    private double pace = 1;

    Ghost(Board board, int number, Maze.Home home) {
        this.board = board;
        this.number = number;
        this.home = home;
        body = new Body(board.maze);
    }

    String name() {
        return NAMES.get(kind()) + (number < NAMES.size() ? "" : " " + (number / NAMES.size() + 1));
    }

    /** Returns which of the four characters this is. */
    int kind() {
        return number % NAMES.size();
    }

    /** Returns this character's own way to chase. */
    Purpose habit() {
        return HABITS.get(kind());
    }

    boolean isAtHome() {
        return phase == Phase.AT_HOME;
    }

    boolean isOut() {
        return phase == Phase.OUT;
    }

    boolean isEaten() {
        return phase == Phase.EATEN;
    }

    /** Tells whether the ghost is waiting its turn to start a round. */
    boolean isWaiting() {
        return ticksToRelease > 0;
    }

    boolean isEdible() {
        return isOut() && board.pillTicks > 0;
    }

    /** Returns the walk to the player in cells, which is infinite if there is none. */
    double stepsToPlayer() {
        return corridors().toward(board.player.body.cell()).at(body.cell());
    }

    /** Pulls the ghost along an aim for this tick, with a strength from 0 to 1. With no pull it stops at the next cell. */
    @SuppressWarnings("EnumOrdinal") // The arrays have a place for each purpose.
    void steer(Aim aim, double strength) {
        aims[aim.purpose().ordinal()] = aim;
        pulls[aim.purpose().ordinal()] += strength;
    }

    /** Returns the aim that pulls hardest. */
    @Nullable
    Aim aim() {
        int strongest = 0;
        for (int i = 1; i < pulls.length; i++) {
            strongest = pulls[i] > pulls[strongest] ? i : strongest;
        }
        return aims[strongest];
    }

    void forgetAims() {
        for (int i = 0; i < pulls.length; i++) {
            pulls[i] = 0;
            aims[i] = null;
        }
    }

    Corridors corridors() {
        return isOut() && !home.sealed() ? board.maze.doorsShut : board.maze.doorsOpen;
    }

    Distances field(Aim aim) {
        return aim.purpose() == Purpose.EVADE
                ? corridors().awayFrom(aim.cell())
                : corridors().toward(aim.cell());
    }

    void restart() {
        body.place(home.cell());
        phase = Phase.AT_HOME;
        ticksToRelease = kind() * TICKS_BETWEEN_RELEASES;
        ticksInCell = 0;
        forgetAims();
    }

    double pace() {
        return pace;
    }

    void startle() {
        mayTurnBack = true;
    }

    void beEaten() {
        phase = Phase.EATEN;
    }

    /** Moves for one tick, at a pace that is a share of the player's speed unless the ghost is frightened or eaten. */
    void move(double newPace) {
        pace = newPace;
        if (isWaiting()) {
            ticksToRelease--;
            return;
        }
        int before = body.cell();
        double share = isEaten() ? EATEN_PACE : isEdible() ? pace * FRIGHTENED_PACE : pace;
        body.advance((int) (share * Player.SPEED), driver);
        int cell = body.cell();
        ticksInCell = cell == before ? ticksInCell + 1 : 0;
        if (isEaten() && cell == home.cell()) {
            phase = Phase.AT_HOME;
        } else if (isAtHome() && hasLeftHome(cell)) {
            phase = Phase.OUT;
        }
    }

    /** Tells whether the ghost has been free to move for two seconds without leaving its cell. */
    boolean isStuck() {
        if (ticksInCell < STUCK_TICKS) {
            return false;
        }
        for (Direction way : Corridors.WAYS) {
            if (corridors().isOpen(body.cell(), way)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasLeftHome(int cell) {
        Maze maze = board.maze;
        Distances fromHome = maze.doorsOpen.toward(home.cell());
        return home.sealed()
                || (maze.isFloor(cell)
                        && maze.isFloor(body.nextCenter())
                        && fromHome.at(cell) >= fromHome.at(home.exit()));
    }

    /** Returns the cells that the ghost would pass through if its aims stayed as they are. */
    List<Integer> route() {
        List<Integer> cells = new ArrayList<>(List.of(body.nextCenter()));
        Aim aim = aim();
        if (aim == null) {
            return cells;
        }
        Distances field = field(aim);
        int cell = body.nextCenter();
        Direction way = body.heading();
        // Only the first steps can be uphill, while the ghost looks for a way round.
        boolean descending = false;
        while (cells.size() < LONGEST_ROUTE && (cell != aim.cell() || aim.purpose() == Purpose.EVADE)) {
            way = bestWay(cell, way, mayTurnBack && cells.size() == 1);
            int next = corridors().next(cell, way);
            boolean downhill = next != Corridors.NOWHERE && field.at(next) < field.at(cell);
            if (next == Corridors.NOWHERE || (descending && !downhill)) {
                break;
            }
            descending = downhill;
            cell = next;
            cells.add(cell);
        }
        return cells;
    }

    private Direction wayFrom(int cell) {
        if (aim() == null) {
            return Direction.NONE;
        }
        Direction way = bestWay(cell, body.heading(), mayTurnBack);
        mayTurnBack = false;
        return way;
    }

    /** Goes down the aims' fields. A ghost that is out does not turn back, which is what lets a player outwit it. */
    private Direction bestWay(int cell, Direction heading, boolean startled) {
        Corridors corridors = corridors();
        Direction back = Corridors.opposite(heading);
        Direction best = corridors.isOpen(cell, back) ? back : Direction.NONE;
        double lowest = Double.POSITIVE_INFINITY;
        for (Direction way : Corridors.WAYS) {
            if (corridors.isOpen(cell, way) && (way != back || startled || !isOut())) {
                double height = height(corridors.next(cell, way));
                if (height < lowest) {
                    lowest = height;
                    best = way;
                }
            }
        }
        return best;
    }

    /** Blends the aims' fields by their pulls. A field that does not reach the cell is a high plain. */
    private double height(int cell) {
        double height = 0;
        for (int i = 0; i < aims.length; i++) {
            Aim aim = aims[i];
            if (aim != null) {
                height += pulls[i] * Math.min(field(aim).at(cell), Maze.MAX_CELLS);
            }
        }
        return height;
    }

    void hash(Hash hash) {
        body.hash(hash);
        hash.add(phase);
    }

    void sync(Archive archive) {
        body.sync(archive);
        phase = archive.sync(phase);
        ticksToRelease = archive.sync(ticksToRelease);
        ticksInCell = archive.sync(ticksInCell);
        mayTurnBack = archive.sync(mayTurnBack);
        pace = archive.sync(pace);
    }
}
