package dev.wits.arcade.woodcutters;

import static dev.wits.arcade.World.DT;

import dev.wits.arcade.woodcutters.VillagerVocabulary.Job;
import dev.wits.arcade.woodcutters.VillagerVocabulary.Step;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Draws the village, with each villager's present goal in words and a ring round each tree that is partly cut. */
final class Picture {
    static final String ROUTES = "Routes";

    private static final int[] TUNICS = {0xFF5AB8FF, 0xFFFFE066, 0xFFD9A0FF, 0xFF6FF0D0, 0xFFFFB3C7, 0xFFF4F4F4};
    private static final int FORGOTTEN = 0xFFFF8A2B;
    private static final int INK = 0xFF14200F;
    private static final double FALL_SECONDS = 0.9;

    private final Village village;
    private final List<Mind<Villager>> villagers;
    private final List<Mind<Raider>> raiders;
    private final List<Tree> backToFront;
    private final long seed;

    Picture(Village village, List<Mind<Villager>> villagers, List<Mind<Raider>> raiders, long seed) {
        this.village = village;
        this.villagers = villagers;
        this.raiders = raiders;
        this.seed = seed;
        backToFront = new ArrayList<>(village.trees);
        backToFront.sort(Comparator.comparingDouble(tree -> tree.spot.y()));
    }

    void draw(Canvas canvas) {
        double time = raiders.get(0).now();
        canvas.view(0, 0, Village.WIDTH, Village.HEIGHT, 0xFF0B0E17);
        canvas.cached("land", 0, Scenery::drawLand);
        canvas.cached("forest", forestVersion(), this::drawForest);
        canvas.at(Village.FIRE.x(), Village.FIRE.y(), 0, c -> Scenery.drawFire(c, time));
        for (int index = 0; index < village.trees.size(); index++) {
            drawWork(canvas, index);
        }
        village.looseLogs.forEach(log -> canvas.at(log.x(), log.y(), 0.3, Figures::drawLog));
        for (Mind<Raider> mind : raiders) {
            Raider raider = mind.agent();
            if (raider.isHere) {
                canvas.at(raider.body.x(), raider.body.y() + 0.3, 0, c -> Figures.drawRaider(c, raider, time));
                canvas.agent(mind, raider.body.x(), raider.body.y() - 0.3, 1);
            }
        }
        for (int index = 0; index < villagers.size(); index++) {
            drawVillager(canvas, villagers.get(index), tunic(index), time + index);
        }
    }

    private static int tunic(int villager) {
        return TUNICS[villager % TUNICS.length];
    }

    private long forestVersion() {
        long version = 31 * seed + village.logsOnPile();
        for (Tree tree : village.trees) {
            version = 31 * version + Scenery.stage(tree);
        }
        return version;
    }

    private void drawForest(Canvas canvas) {
        canvas.at(Village.PILE.x(), Village.PILE.y() - 0.55, 0, c -> Scenery.drawPile(c, village.logsOnPile()));
        for (Tree tree : backToFront) {
            canvas.at(tree.spot.x(), tree.spot.y(), 0, c -> Scenery.drawTree(c, tree, Scenery.stage(tree)));
        }
    }

    private void drawWork(Canvas canvas, int index) {
        Tree tree = village.trees.get(index);
        double x = tree.spot.x();
        double y = tree.spot.y();
        double fall = (Tree.TICKS_TO_GROW - tree.ticksUntilGrown) * DT / FALL_SECONDS;
        if (fall < 1) {
            canvas.at(
                    x,
                    y,
                    (index % 2 == 0 ? 1.5 : -1.5) * fall * fall,
                    c -> Scenery.drawTree(c, tree, Integer.MAX_VALUE));
        }
        int color = FORGOTTEN;
        for (int owner = 0; owner < villagers.size(); owner++) {
            Villager villager = villagers.get(owner).agent();
            if (villager.tree == index) {
                color = tunic(owner);
                canvas.line(
                        x,
                        y,
                        villager.body.x(),
                        villager.body.y(),
                        Style.stroke(color, 0.06).dashed(0.2).faded(0.7));
            }
        }
        if (tree.cuts > 0) {
            double share = (double) tree.cuts / Tree.CUTS_TO_FELL;
            canvas.polygon(
                    new double[] {x - 0.16, y - 0.12, x - 0.12 + 0.28 * share, y + 0.02, x - 0.16, y + 0.16},
                    Style.fill(Scenery.SAPWOOD));
            canvas.circle(x, y - 0.95, 0.36, Style.stroke(0xC0101A0C, 0.24));
            canvas.arc(x, y - 0.95, 0.36, -Math.PI / 2, (2 * share - 0.5) * Math.PI, Style.stroke(color, 0.16));
        }
    }

    private void drawVillager(Canvas canvas, Mind<Villager> mind, int tunic, double time) {
        Villager villager = mind.agent();
        double x = villager.body.x();
        double y = villager.body.y();
        canvas.overlay(ROUTES, c -> c.polyline(villager.navigator().route(), Style.stroke(tunic, 0.08)));
        canvas.whenSelected(
                mind,
                c -> c.circle(
                        x,
                        y,
                        mind.get(VillagerVocabulary.VIGILANCE),
                        Style.stroke(0x40FFFFFF, 0.04).dashed(0.3)));
        canvas.at(x, y + 0.3, 0, c -> Figures.drawVillager(c, villager, tunic, time));
        canvas.text(caption(mind), x, y + 1.05, 0.6, Style.fill(tunic).bold().outlined(INK, 0.09));
        canvas.agent(mind, x, y - 0.3, 1);
    }

    /** A plan's goal is in memory only while the plan runs, so a villager who is fighting has none. */
    private static String caption(Mind<Villager> mind) {
        Job job = VillagerVocabulary.JOB.get(mind);
        Step step = VillagerVocabulary.STEP.get(mind);
        if (job == null) {
            return mind.agent().isFoe() ? "fight!" : "";
        }
        return (step == null ? job.name() : step.name())
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
    }
}
