package dev.wits.arcade.tanks;

import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Track marks, dust and explosions. They are only for show, so a save leaves them out. */
final class Effects {
    private record Mark(double x, double y, double heading, int born) {}

    private record Burst(double x, double y, double size, int color, int born) {}

    private static final int MARK_EVERY = 7;
    private static final int MARK_TICKS = 260;
    private static final int BURST_TICKS = 32;
    private static final int SPARKS = 9;
    private static final int DUST = 0xFF8B8FA3;
    private static final int FIRE = 0xFFFFB347;

    private final Deque<Mark> marks = new ArrayDeque<>();
    private final Deque<Burst> bursts = new ArrayDeque<>();
    private int now;

    void clear() {
        marks.clear();
        bursts.clear();
    }

    void tick(List<Tank> tanks) {
        if (++now % MARK_EVERY != 0) {
            return;
        }
        marks.removeIf(mark -> now - mark.born() > MARK_TICKS);
        bursts.removeIf(burst -> now - burst.born() > BURST_TICKS);
        for (Tank tank : tanks) {
            if (tank.isAlive()) {
                marks.add(new Mark(tank.x(), tank.y(), tank.heading, now));
            }
        }
    }

    void miss(double x, double y) {
        bursts.add(new Burst(x, y, 0.6, DUST, now));
    }

    void hit(double x, double y, Tank tank) {
        bursts.add(tank.isAlive() ? new Burst(x, y, 1.1, FIRE, now) : new Burst(tank.x(), tank.y(), 2.8, FIRE, now));
    }

    void drawMarks(Canvas canvas) {
        Mark[] all = marks.toArray(Mark[]::new);
        canvas.dots(
                2 * all.length,
                i -> all[i / 2].x() - side(i) * Math.sin(all[i / 2].heading()),
                i -> all[i / 2].y() + side(i) * Math.cos(all[i / 2].heading()),
                i -> 0.13,
                i -> Math.max(0, 6 - 6 * (now - all[i / 2].born()) / MARK_TICKS) * 0x10000000 + 0x05070A);
    }

    private static double side(int dot) {
        return dot % 2 == 0 ? -0.58 : 0.58;
    }

    void drawBursts(Canvas canvas) {
        for (Burst burst : bursts) {
            double age = Math.min(1, (double) (now - burst.born()) / BURST_TICKS);
            double radius = burst.size() * Math.sqrt(age);
            double left = 1 - age;
            canvas.circle(
                    burst.x(),
                    burst.y(),
                    0.7 * radius,
                    Style.fill(burst.color()).faded(0.6 * left));
            if (burst.color() == FIRE) {
                canvas.circle(burst.x(), burst.y(), 0.4 * burst.size() * left * left, Style.fill(0xFFFFF6DC));
                Style spark = Style.stroke(FIRE, 0.09).faded(left);
                for (int i = 0; i < SPARKS; i++) {
                    double angle = burst.born() + 2.4 * i;
                    double x = radius * Math.cos(angle);
                    double y = radius * Math.sin(angle);
                    canvas.line(
                            burst.x() + 0.8 * x, burst.y() + 0.8 * y, burst.x() + 1.1 * x, burst.y() + 1.1 * y, spark);
                }
            }
        }
    }
}
