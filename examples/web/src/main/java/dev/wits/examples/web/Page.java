package dev.wits.examples.web;

import dev.wits.motion.Body;
import dev.wits.nav.Grid;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Plays the {@link Yard} in the browser's frames, and draws it on a canvas. The pointer is the thief. */
public final class Page {
    private static final double PIXELS_A_CELL = 40;

    /** A hidden tab gets no frames, and the game should not leap when it is shown again. */
    private static final double LONGEST_FRAME = 0.05;

    private final Yard yard = new Yard();
    private final HTMLElement why = HTMLDocument.current().getElementById("why");
    private final CanvasRenderingContext2D pen;
    private double previousMillis;

    private Page(HTMLCanvasElement canvas) {
        pen = (CanvasRenderingContext2D) canvas.getContext("2d");
        pen.scale(PIXELS_A_CELL, PIXELS_A_CELL);
        canvas.addEventListener(
                "mousemove",
                (MouseEvent pointer) -> yard.thief.setPosition(
                        pointer.getOffsetX() / PIXELS_A_CELL, pointer.getOffsetY() / PIXELS_A_CELL));
    }

    public static void main(String[] arguments) {
        Page page = new Page((HTMLCanvasElement) HTMLDocument.current().getElementById("yard"));
        Window.requestAnimationFrame(page::frame);
    }

    private void frame(double millis) {
        yard.play(Math.min(LONGEST_FRAME, (millis - previousMillis) / 1000));
        previousMillis = millis;
        draw();
        why.setTextContent(yard.mind.explain());
        Window.requestAnimationFrame(this::frame);
    }

    private void draw() {
        Grid grid = yard.space.grid();
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                pen.setFillStyle(grid.isBlocked(x, y) ? "#475569" : "#e2e8f0");
                pen.fillRect(x, y, 1, 1);
            }
        }
        double[] view = yard.actor.viewOutline(false);
        pen.beginPath();
        for (int at = 0; at < view.length; at += 2) {
            pen.lineTo(view[at], view[at + 1]);
        }
        pen.setFillStyle(yard.actor.seesTarget() ? "#fca5a5" : "#fde68a");
        pen.fill();
        draw(yard.guard, "#1d4ed8");
        draw(yard.thief, "#b91c1c");
    }

    private void draw(Body body, String color) {
        pen.beginPath();
        pen.arc(body.x(), body.y(), body.radius(), 0, 2 * Math.PI);
        pen.setFillStyle(color);
        pen.fill();
    }
}
