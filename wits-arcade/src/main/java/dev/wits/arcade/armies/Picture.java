package dev.wits.arcade.armies;

import static dev.wits.arcade.armies.Terrain.HEIGHT;
import static dev.wits.arcade.armies.Terrain.WIDTH;
import static dev.wits.inspector.Style.fill;
import static dev.wits.inspector.Style.stroke;

import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import dev.wits.motion.crowd.Order;
import java.util.ArrayList;
import java.util.List;

/** Draws the game, and over it the selection, the routes and the goals. */
final class Picture {
    static final String ROUTES = "Routes";

    private static final int BACKGROUND = 0xFF0B0E17;
    private static final int SELECTED = 0xFFFFF3B0;
    private static final double BAR_HEIGHT = 1.8;

    private Picture() {}

    static void draw(Canvas canvas, Armies game) {
        canvas.view(-0.3, -0.3, WIDTH + 0.6, HEIGHT + BAR_HEIGHT + 0.6, BACKGROUND);
        canvas.cached("armies scenery", 0, Scenery::draw);
        game.campaign.banners.forEach(banner -> BannerArt.ring(canvas, banner));
        canvas.overlay(ROUTES, layer -> routes(layer, game));
        game.gates.forEach(gate -> Sprites.gate(canvas, gate));
        selection(canvas, game);
        game.troops.forEach(troop -> Sprites.troop(canvas, troop));
        for (Mind<Company> mind : game.minds) {
            Troop captain = mind.agent().captain();
            Sprites.pennant(canvas, captain);
            canvas.agent(mind, captain.body.x(), captain.body.y(), captain.kind.radius);
        }
        game.campaign.banners.forEach(banner -> BannerArt.flag(canvas, banner));
        tally(canvas, game.campaign);
        if (game.isOver()) {
            verdict(canvas, game.campaign);
        }
    }

    private static void routes(Canvas canvas, Armies game) {
        List<Order> orders = new ArrayList<>();
        for (Troop troop : game.troops) {
            Order order = troop.unit.order();
            if (order == null || !troop.isUnderWay()) {
                continue;
            }
            int color = troop.isSelected ? SELECTED : Sprites.color(troop.side);
            Style faint = stroke(color, 0.06).faded(troop.isSelected ? 0.4 : 0.22);
            canvas.polyline(troop.unit.route(), faint);
            if (!orders.contains(order)) {
                orders.add(order);
                goal(canvas, order, troop, color);
            }
        }
    }

    /** A formation's troops show only the way to their places, so an arrow points on to the goal. */
    private static void goal(Canvas canvas, Order order, Troop troop, int color) {
        if (troop.drill != Drill.NONE) {
            Style dashes = stroke(color, 0.1).dashed(0.45).faded(0.55);
            canvas.line(troop.body.x(), troop.body.y(), order.x(), order.y(), dashes);
        }
        if (troop.isDetached()) {
            canvas.circle(order.x(), order.y(), 0.8, stroke(color, 0.14));
            canvas.circle(order.x(), order.y(), 0.22, fill(color));
        }
    }

    private static void selection(Canvas canvas, Armies game) {
        Player player = game.player;
        Style ring = fill(0x40FFF3B0).outlined(SELECTED, 0.1);
        for (Troop troop : game.troops) {
            if (troop.isSelected || (player.isDragging() && player.isInBox(troop))) {
                canvas.circle(troop.body.x(), troop.body.y(), troop.kind.radius + 0.17, ring);
            }
        }
        if (player.isDragging()) {
            canvas.rect(
                    Math.min(player.fromX, player.toX),
                    Math.min(player.fromY, player.toY),
                    Math.abs(player.toX - player.fromX),
                    Math.abs(player.toY - player.fromY),
                    fill(0x20FFF3B0).outlined(SELECTED, 0.08));
        }
    }

    /** Each army's banners, from its own end, and between them the time that is left. */
    private static void tally(Canvas canvas, Campaign campaign) {
        double y = HEIGHT + 0.6;
        for (Side side : Side.values()) {
            for (int i = 0; i < Campaign.BANNERS / 2; i++) {
                double x = WIDTH / 2.0 - side.forwards * (WIDTH / 2.0 - 0.2 - 1.4 * i);
                Style cloth = fill(Sprites.color(side)).faded(i < campaign.raised(side) ? 1 : 0.2);
                canvas.polygon(new double[] {x, y, x + 1.1 * side.forwards, y + 0.55, x, y + 1.1}, cloth);
            }
        }
        double share = (double) campaign.ticksLeft / Campaign.TICKS;
        canvas.roundedRect(WIDTH / 2.0 - 10, y + 0.3, 20, 0.5, 0.25, fill(0x30FFFFFF));
        canvas.roundedRect(
                WIDTH / 2.0 - 10, y + 0.3, 20 * share, 0.5, 0.25, fill(share < 0.15 ? 0xFFFF5A5A : 0xFFF5C451));
    }

    private static void verdict(Canvas canvas, Campaign campaign) {
        double x = WIDTH / 2.0;
        double y = HEIGHT / 2.0;
        canvas.roundedRect(x - 14, y - 4, 28, 8, 1, fill(0xE80B0E17).outlined(SELECTED, 0.1));
        String words = campaign.isWon() ? "Every banner flies" : "Out of time";
        canvas.text(words, x, y - 1.3, 2.4, fill(SELECTED).bold());
        canvas.text(campaign.score + " points", x, y + 1.8, 1.7, fill(0xFFFFFFFF));
    }
}
