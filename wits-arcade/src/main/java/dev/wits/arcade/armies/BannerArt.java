package dev.wits.arcade.armies;

import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.arcade.armies.Banner.State;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;

/** Draws a banner: its ring under the troops, and its flag over them. */
final class BannerArt {
    private static final int INK = 0xE00B0E17;
    private static final double POLE = 3.2;

    private BannerArt() {}

    static void ring(Canvas canvas, Banner banner) {
        Site site = banner.site;
        int color = Sprites.color(banner.side);
        if (banner.state == State.WAITING) {
            canvas.circle(site.x, site.y, Site.RADIUS, fill(color).faded(0.13));
            canvas.circle(site.x, site.y, Site.RADIUS, stroke(color, 0.1).dashed(0.5));
            if (banner.height > 0) {
                double top = -Math.PI / 2;
                canvas.arc(site.x, site.y, Site.RADIUS, top, top + 2 * Math.PI * banner.height, stroke(color, 0.35));
            }
        } else if (banner.state == State.RAISED) {
            double age = age(banner);
            canvas.circle(
                    site.x, site.y, Site.RADIUS + 2 * age, stroke(color, 0.35).faded(1 - 2 * age));
        }
    }

    static void flag(Canvas canvas, Banner banner) {
        if (banner.state == State.ABSENT) {
            return;
        }
        double x = banner.site.x;
        double y = banner.site.y;
        boolean isUp = banner.state == State.RAISED;
        double opacity = isUp ? 3 * (1 - age(banner)) : 1;
        canvas.line(x, y, x, y - POLE, stroke(0xFFE9DFC8, 0.14).faded(opacity));
        double top = y - 1.5 - (POLE - 1.5) * Math.min(1, banner.height);
        double wave = 0.12 * Math.sin(banner.ticksInState / 9.0 + x);
        canvas.polygon(
                new double[] {
                    x,
                    top,
                    x + 1,
                    top - wave,
                    x + 2,
                    top + wave,
                    x + 1.5,
                    top + 0.6,
                    x + 2,
                    top + 1.2 + wave,
                    x + 1,
                    top + 1.2 - wave,
                    x,
                    top + 1.2
                },
                fill(Sprites.color(banner.side)).outlined(INK, 0.07).faded(opacity));
        Style label = fill(0xFFFFFFFF).outlined(INK, 0.25).bold().faded(opacity);
        if (isUp) {
            canvas.text("+" + banner.points, x, y + 1 - 2 * age(banner), 1.9, label);
        } else {
            canvas.text(banner.drill + " " + banner.worth(), x, y + Site.RADIUS - 1.1, 1.1, label);
        }
    }

    /** From 0, when it has just gone up, to 1. */
    private static double age(Banner banner) {
        return (double) banner.ticksInState / Banner.SHOW_TICKS;
    }
}
