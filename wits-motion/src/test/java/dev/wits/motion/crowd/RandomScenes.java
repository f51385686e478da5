package dev.wits.motion.crowd;

import dev.wits.motion.Point;
import dev.wits.motion.crowd.Scene.Group;
import dev.wits.motion.crowd.Scene.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Makes scenes that can be solved: every unit has a way to its goal, and every goal has room for those sent there. */
final class RandomScenes {
    enum Kind {
        /** Up to four groups cross a field of blocks. */
        FIELD,
        /** One or two groups go through a wall's gaps. */
        GAP,
        /** Two groups meet in a lane, straight or bent, that is too narrow to pass in. */
        LANE,
        /** Idle units stand in the way, in a corridor or a doorway. */
        IDLERS,
        /** Each unit crosses a circle. */
        CIRCLE,
        /** Each unit has a goal of its own, among rooms with narrow doors. */
        ROOMS,
        /** A group comes to rest in a corridor, and a slower one must get through it. */
        THROUGH,
        /** Two ranks of units change places. */
        RANKS
    }

    private static final int[] RATES = {20, 24, 30, 50, 60, 90, 120, 144};
    private static final double[][] SIZES = {
        {0.3, 0.5, 0.9}, {0.3, 0.5, 0.9}, {0.4}, {0.5}, {0.25, 0.35, 0.45}, {0.2, 0.7}, {0.35, 0.35, 0.35, 1.2}
    };

    private final Random random;
    private final int most;
    private final List<Group> groups = new ArrayList<>();
    private final List<Member> placed = new ArrayList<>();
    private double[] sizes;
    private final double slowest;
    private final double fastest;
    private char[][] cells;

    private RandomScenes(long seed, int most) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.most = most;
        sizes = SIZES[random.nextInt(SIZES.length)];
        slowest = between(2, 4);
        fastest = slowest * (random.nextBoolean() ? 1 : between(1, 2));
    }

    /** Returns a scene in which no group has more than so many units. */
    static Scene make(Kind kind, long seed, int most) {
        RandomScenes maker =
                new RandomScenes(seed * 16 + kind.name().length() + kind.name().charAt(0), most);
        switch (kind) {
            case FIELD -> maker.field();
            case GAP -> maker.gap();
            case LANE -> maker.lane();
            case IDLERS -> maker.idlers();
            case CIRCLE -> maker.circle();
            case ROOMS -> maker.rooms();
            case THROUGH -> maker.through();
            case RANKS -> maker.ranks();
        }
        return new Scene(kind + " " + seed, maker.rows(), RATES[maker.random.nextInt(RATES.length)], 240, maker.groups);
    }

    private void field() {
        blank(72, 72);
        int lane = (int) Math.ceil(2 * widest()) + 1;
        for (int block = random.nextInt(30); block > 0; block--) {
            int x = 22 + random.nextInt(24);
            int y = 4 + random.nextInt(58);
            int width = 1 + random.nextInt(6);
            int height = 1 + random.nextInt(6);
            if (Referee.clearance(rows(), x + width / 2.0, y + height / 2.0, 12)
                    > lane + Math.max(width, height) / 1.4) {
                fill(x, y, width, height, '#');
            }
        }
        for (int corner = random.nextInt(4); corner < 4; corner++) {
            double x = corner % 2 == 0 ? 12 : 60;
            double y = corner / 2 == 0 ? 14 : 58;
            send(x, y, 1 + random.nextInt(most / 2), Point.of(72 - x + between(-1, 1), 72 - y + between(-1, 1)));
        }
    }

    private void gap() {
        blank(90, 50);
        int thickness = 1 + random.nextInt(6);
        fill(44, 0, thickness, 50, '#');
        for (int gap = random.nextInt(4) / 3; gap >= 0; gap--) {
            fill(44, 5 + random.nextInt(36), thickness, narrowest() + 1 + random.nextInt(4), '.');
        }
        send(20, between(15, 35), 2 + random.nextInt(most), Point.of(between(68, 74), between(18, 32)));
        if (random.nextInt(3) > 0) {
            send(70, between(15, 35), 2 + random.nextInt(most), Point.of(between(16, 22), between(18, 32)));
        }
    }

    private void lane() {
        sizes = random.nextBoolean() ? new double[] {between(0.3, 0.46)} : new double[] {0.3, 0.4, 0.45};
        int length = 1 + random.nextInt(20);
        blank(32 + length, 17);
        fill(16, 0, length, 17, '#');
        int left = 3 + random.nextInt(11);
        int right = length < 3 || random.nextBoolean() ? left : 3 + random.nextInt(11);
        fill(16, left, length / 2 + 1, 1, '.');
        fill(16 + length / 2, Math.min(left, right), 1, Math.abs(left - right) + 1, '.');
        fill(16 + length / 2, right, length - length / 2, 1, '.');
        boolean apart = random.nextInt(3) == 0;
        for (int side = 0; side < 2; side++) {
            double from = side == 0 ? between(8, 14) : between(18, 24) + length;
            double to = side == 0 ? 26.5 + length : 5.5;
            int count = 1 + random.nextInt(Math.min(most, apart ? 7 : 14));
            for (int order = 0; order < (apart ? count : 1); order++) {
                send(from, 8.5, apart ? 1 : count, Point.of(to, apart ? 2.5 + 2 * order : 8.5));
            }
        }
    }

    private void idlers() {
        sizes = random.nextBoolean() ? new double[] {between(0.3, 0.48)} : new double[] {0.3, 0.4, 0.45};
        int width = 1 + random.nextInt(5);
        int length = 1 + random.nextInt(12);
        blank(24 + length, 13);
        fill(12, 0, length, 13, '#');
        fill(12, 4, length, width, '.');
        List<Member> idle = new ArrayList<>();
        int ranks = 1 + random.nextInt(Math.min(4, length));
        for (int rank = 0, x = 12 + random.nextInt(length - ranks + 1); rank < ranks; rank++) {
            for (int file = 0; file < width; file++) {
                idle.add(put(x + rank + 0.5, 4.5 + file, size()));
            }
        }
        send(5, 6.5, random.nextBoolean() ? 1 : 1 + random.nextInt(10), Point.of(19.5 + length, between(4, 9)));
        groups.add(new Group(null, idle));
    }

    private void circle() {
        int count = 2 + random.nextInt(most);
        double radius = Math.max(6, count * widest() * between(1.15, 2) / Math.PI);
        int middle = (int) radius + 5;
        blank(2 * middle, 2 * middle);
        for (int i = 0; i < count; i++) {
            double x = radius * StrictMath.cos(2 * Math.PI * i / count);
            double y = radius * StrictMath.sin(2 * Math.PI * i / count);
            groups.add(new Group(Point.of(middle - x, middle - y), List.of(put(middle + x, middle + y, size()))));
        }
    }

    private void rooms() {
        int side = 8 + random.nextInt(4);
        int across = 2 + random.nextInt(3);
        int door = narrowest() + random.nextInt(2);
        blank(across * side - 1, 3 * side - 1);
        for (int x = side - 1; x < across * side - 1; x += side) {
            fill(x, 0, 1, 3 * side - 1, '#');
        }
        for (int y = side - 1; y < 3 * side - 1; y += side) {
            fill(0, y, across * side - 1, 1, '#');
        }
        for (int x = 0; x < across * side; x += side) {
            for (int y = 0; y < 3 * side; y += side) {
                if (x > 0) {
                    fill(x - 1, y + random.nextInt(side - door), 1, door, '.');
                }
                if (y > 0 && (x == 0 || random.nextBoolean())) {
                    fill(x + random.nextInt(side - door), y - 1, door, 1, '.');
                }
            }
        }
        List<Member> goals = new ArrayList<>();
        int count = 2 + random.nextInt(Math.min(most, (int) (across * side * side / 25.0 / widest())));
        for (int i = 0; i < count; i++) {
            double radius = size();
            Member goal = free(goals, between(0, across * side), between(0, 3 * side), radius + 0.2);
            Member start = free(placed, between(0, across * side), between(0, 3 * side), radius);
            goals.add(goal);
            groups.add(new Group(Point.of(goal.x(), goal.y()), List.of(put(start.x(), start.y(), radius))));
        }
    }

    private void through() {
        int count = 5 + random.nextInt(Math.min(most, 40));
        int height = Math.max(narrowest() + 2, (int) Math.ceil(2.4 * widest() * Math.sqrt(count) * between(0.8, 1.3)));
        blank(90, height);
        send(32, height / 2.0, count, Point.of(45, height / 2.0));
        sizes = new double[] {size()};
        send(3, height / 2.0, random.nextBoolean() ? 1 : 1 + random.nextInt(6), Point.of(82, height / 2.0));
    }

    private void ranks() {
        int count = 2 + random.nextInt(Math.min(most, 25));
        double pitch = 2 * widest() * between(1.05, 1.8);
        boolean mirrored = random.nextBoolean();
        blank(40, (int) Math.ceil(count * pitch) + random.nextInt(2) * 6 + 1);
        double top = (cells.length - (count - 1) * pitch) / 2;
        for (int i = 0; i < 2 * count; i++) {
            double x = i < count ? 5.5 : 34.5;
            double y = top + i % count * pitch;
            groups.add(new Group(Point.of(40 - x, mirrored ? cells.length - y : y), List.of(put(x, y, size()))));
        }
    }

    private void send(double x, double y, int count, Point goal) {
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Member spot = free(placed, x, y, size());
            members.add(put(spot.x(), spot.y(), spot.radius()));
        }
        groups.add(new Group(goal, members));
    }

    /** Looks further and further from a point for room among some discs. */
    private Member free(List<Member> taken, double x, double y, double radius) {
        List<String> rows = rows();
        for (double range = 0; ; range += 0.03) {
            double atX = x + between(-range, range);
            double atY = y + between(-range, range);
            if (Referee.clearance(rows, atX, atY, radius + 1) > radius + 0.05
                    && taken.stream()
                            .allMatch(other -> StrictMath.hypot(other.x() - atX, other.y() - atY)
                                    > 1.1 * (other.radius() + radius))) {
                return new Member(atX, atY, radius, 0);
            }
        }
    }

    private Member put(double x, double y, double radius) {
        placed.add(new Member(x, y, radius, between(slowest, fastest)));
        return placed.get(placed.size() - 1);
    }

    private double size() {
        return sizes[random.nextInt(sizes.length)];
    }

    private double widest() {
        return Arrays.stream(sizes).max().orElseThrow();
    }

    /** The fewest cells across which the widest unit fits. */
    private int narrowest() {
        return widest() < 0.5 ? 1 : 3;
    }

    private double between(double low, double high) {
        return low + (high - low) * random.nextDouble();
    }

    private void blank(int width, int height) {
        cells = new char[height][width];
        fill(0, 0, width, height, '.');
    }

    private void fill(int x, int y, int width, int height, char cell) {
        for (int row = y; row < y + height; row++) {
            Arrays.fill(cells[row], x, x + width, cell);
        }
    }

    private List<String> rows() {
        return Arrays.stream(cells).map(String::new).toList();
    }
}
