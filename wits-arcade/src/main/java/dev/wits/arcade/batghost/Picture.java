package dev.wits.arcade.batghost;

import static dev.wits.arcade.World.DT;
import static dev.wits.arcade.batghost.BatGhost.HEIGHT;
import static dev.wits.arcade.batghost.BatGhost.WIDTH;

import dev.wits.arcade.art.Tape;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.nav.Direction;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** Draws the two characters, lights the bat's home, and puts a tape under the yard for each network. */
final class Picture {
    private static final int GROUND = 0xFF0B0E17;
    private static final int HOME = 0xFFFFC861;
    private static final int CHASE = 0xFFFF6B81;
    private static final int FLOAT = 0xFFB9C8FF;
    private static final int PLAYER = 0xFF5EF0B5;
    private static final int FUR = 0xFF2B1B45;
    private static final int WING = 0xFF8B5CC9;

    /** By row and column of a direction's step. */
    private static final String ARROWS = "↖↑↗←·→↙↓↘";

    /** A tape sees each message as its text. */
    private static final Map<String, String> GLYPHS =
            Arrays.stream(Direction.values()).collect(Collectors.toUnmodifiableMap(String::valueOf, Picture::arrow));

    private final Mind<Bat> batMind;
    private final Mind<Ghost> ghostMind;
    private final Bat bat;
    private final Ghost ghost;
    private final Tape batTape;
    private final Tape ghostTape;

    Picture(Mind<Bat> batMind, Mind<Ghost> ghostMind) {
        this.batMind = batMind;
        this.ghostMind = ghostMind;
        bat = batMind.agent();
        ghost = ghostMind.agent();
        batTape = new Tape(batMind, "wings", 12, message -> GLYPHS.getOrDefault(message, "?"))
                .layer("fly home", HOME)
                .layer("chase", CHASE);
        ghostTape = new Tape(ghostMind, "glide", 12, message -> GLYPHS.getOrDefault(message, "?"))
                .layer("float", FLOAT)
                .layer("player", PLAYER);
    }

    private static String arrow(Direction direction) {
        return String.valueOf(ARROWS.charAt(3 * direction.dy() + direction.dx() + 4));
    }

    void tick() {
        batTape.record();
        ghostTape.record();
    }

    void draw(Canvas canvas) {
        canvas.view(0, 0, WIDTH, HEIGHT + 3 * Tape.ROW + 1, GROUND);
        canvas.cached("graveyard", 0, Graveyard::draw);
        double range = batMind.get(BatVocabulary.RANGE);
        boolean chasing = bat.hasGhostWithin(range);
        Roost home = BatVocabulary.home(batMind);
        canvas.at(home.x, home.y, 0, c -> drawHome(c, home));
        double x = bat.body.x();
        double y = bat.body.y();
        canvas.line(home.x, home.y, x, y, Style.stroke(HOME, 0.07).dashed(0.3).faded(chasing ? 0.2 : 0.6));
        int color = chasing ? CHASE : WING;
        double echo = batMind.now() % 1.1 / 1.1;
        canvas.circle(x, y, range, Style.fill(color).faded(0.07).outlined(color & 0x90FFFFFF, 0.06));
        canvas.circle(x, y, range * echo, Style.stroke(color, 0.08).faded(0.5 * (1 - echo)));
        if (ghost.isVisible()) {
            double bob = 0.12 * Math.sin(3 * ghostMind.now());
            canvas.at(ghost.body.x(), ghost.body.y() + bob, 0.05 * ghost.body.velocityX(), c -> drawGhost(c, chasing));
            canvas.agent(ghostMind, ghost.body.x(), ghost.body.y(), 1.5);
        } else {
            canvas.at(ghost.body.x(), ghost.body.y(), 0, this::drawPuff);
        }
        canvas.at(x, y, 0.06 * bat.body.velocityX(), c -> drawBat(c, chasing));
        canvas.agent(batMind, x, y, 1.7);
        canvas.rect(0, HEIGHT, WIDTH, 3 * Tape.ROW + 1, Style.fill(GROUND));
        batTape.draw(canvas, 0.3, HEIGHT + 0.5, WIDTH / 2.0 - 0.5);
        ghostTape.draw(canvas, WIDTH / 2.0, HEIGHT + 0.5, WIDTH / 2.0 - 0.5);
    }

    private void drawHome(Canvas canvas, Roost home) {
        Style light = Style.fill(HOME).glowing(1.2).faded(0.85 + 0.08 * Math.sin(9 * batMind.now()));
        if (home == Roost.CENTRE) {
            canvas.ellipse(0, 3, 2.6, 0.8, Style.fill(HOME).faded(0.12));
            Graveyard.drawLantern(canvas, light);
        } else {
            canvas.polygon(
                    new double[] {-0.9, 1.2, 0.9, 1.2, 2, 3.2, -2, 3.2},
                    Style.fill(HOME).faded(0.14));
            Graveyard.drawDoor(canvas, light);
        }
    }

    private void drawBat(Canvas canvas, boolean chasing) {
        double lift = 0.55 * Math.sin((chasing ? 24 : 13) * batMind.now());
        Style fur = Style.fill(FUR).outlined(WING, 0.06);
        for (int side = -1; side <= 1; side += 2) {
            double[] wing = {
                0.15,
                -0.2,
                0.75,
                -0.6 - 0.7 * lift,
                1.6,
                -0.15 - 1.3 * lift,
                1.18,
                -0.1 - 0.8 * lift,
                1,
                0.3 - 0.8 * lift,
                0.7,
                0.08 - 0.4 * lift,
                0.48,
                0.45 - 0.3 * lift,
                0.15,
                0.25
            };
            for (int i = 0; i < wing.length; i += 2) {
                wing[i] *= side;
            }
            canvas.polygon(wing, Style.fill(WING).outlined(FUR, 0.07));
            canvas.polygon(new double[] {0.05 * side, -0.45, 0.32 * side, -0.85, 0.34 * side, -0.25}, fur);
        }
        canvas.ellipse(0, 0, 0.38, 0.52, fur);
        Style eye = Style.fill(chasing ? CHASE : HOME);
        canvas.circle(-0.15, -0.17, 0.09, eye);
        canvas.circle(0.15, -0.17, 0.09, eye);
    }

    private void drawGhost(Canvas canvas, boolean chased) {
        double opacity = Math.min(1, 0.1 + 2 * ghost.age * DT);
        int dome = 11;
        int hem = 17;
        double[] sheet = new double[2 * (dome + hem)];
        for (int i = 0; i < dome; i++) {
            sheet[2 * i] = -0.8 * Math.cos(Math.PI * i / (dome - 1));
            sheet[2 * i + 1] = -0.25 - 0.85 * Math.sin(Math.PI * i / (dome - 1));
        }
        for (int i = 0; i < hem; i++) {
            sheet[2 * (dome + i)] = 0.92 - 1.84 * i / (hem - 1) - 0.04 * ghost.body.velocityX();
            sheet[2 * (dome + i) + 1] = 0.95 + 0.13 * Math.sin(1.2 * i + 7 * ghostMind.now());
        }
        int color = ghost.input() == null ? 0xFFE9EEFF : 0xFFB8FFE0;
        canvas.polygon(sheet, Style.fill(color).glowing(0.8).faded(0.92 * opacity));
        double lookX = 0.035 * ghost.body.velocityX();
        double lookY = 0.025 * ghost.body.velocityY();
        Style ink = Style.fill(0xFF1B1F3B).faded(opacity);
        canvas.ellipse(lookX - 0.28, lookY - 0.3, 0.13, chased ? 0.24 : 0.18, ink);
        canvas.ellipse(lookX + 0.28, lookY - 0.3, 0.13, chased ? 0.24 : 0.18, ink);
        if (chased) {
            canvas.ellipse(lookX, lookY + 0.25, 0.16, 0.22, ink);
        } else {
            canvas.arc(
                    lookX,
                    lookY,
                    0.2,
                    0.5,
                    Math.PI - 0.5,
                    Style.stroke(0xFF1B1F3B, 0.07).faded(opacity));
        }
    }

    private void drawPuff(Canvas canvas) {
        double seconds = (ghost.age + Ghost.TICKS_GONE) * DT;
        for (int i = 0; seconds < 1 && i < 9; i++) {
            double reach = 0.4 + 1.8 * Math.sqrt(seconds);
            double y = reach * Math.sin(0.7 * i) - seconds;
            canvas.circle(
                    reach * Math.cos(0.7 * i),
                    y,
                    0.5 * (1 - seconds),
                    Style.fill(FLOAT).faded(1 - seconds));
        }
    }
}
