package dev.wits.arcade.woodcutters;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Cast;
import dev.wits.arcade.Dice;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.Settings;
import dev.wits.arcade.World;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.motion.Neighbors;
import dev.wits.motion.SimpleBody;
import dev.wits.motion.SpatialIndex;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Villagers bring in wood, and raiders keep interrupting them. */
public final class Woodcutters implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("woodcutters", "Woodcutters")
            .blurb(
                    "Villagers score their jobs, search for the steps to a load of wood, and drop everything when raiders"
                            + " come. With a stack each goes back to the half-cut tree; with a plain machine they forget it.")
            .help("Keys 1 and 2 swap the brain. A ring shows how far a tree is cut: orange if nobody is coming back."
                    + " Click a villager.")
            .roles(VillagerVocabulary.ROLE, RaiderVocabulary.ROLE)
            .ticks(3 * 60 * TICKS_PER_SECOND)
            .agents(4, 12)
            .metrics(
                    Metric.higher("wood", "Logs that the villagers delivered"),
                    Metric.higher("resumed", "Fellings that a villager went back to after a fight"),
                    Metric.lower("abandoned", "Fellings that a villager forgot after a fight"),
                    Metric.lower("stolen", "Logs that the raiders took"),
                    Metric.neutral("raids", "Times that the raiders came"),
                    Metric.neutral("fights", "Fights that the villagers had"),
                    Metric.neutral("meals", "Meals that the villagers ate"))
            .start(Woodcutters::new);

    private static final List<String> NAMES = List.of(
            "Ash", "Birch", "Cedar", "Elm", "Fern", "Hazel", "Ivy", "Juniper", "Larch", "Maple", "Olive", "Rowan");
    private static final int RAIDERS = 3;

    final Village village;

    private final Tally tally = new Tally();
    private final List<Mind<Villager>> villagers = new ArrayList<>();
    private final List<Mind<Raider>> raiders = new ArrayList<>();
    private final List<SimpleBody> present = new ArrayList<>();
    private final SpatialIndex<SimpleBody> index = new SpatialIndex<>(2);
    private final Neighbors<SimpleBody> crowd = new Neighbors<>(index);
    private final Dice dice;
    private final Picture picture;
    private int ticksUntilRaid = 9 * TICKS_PER_SECOND;

    private Woodcutters(Settings settings, Cast cast) {
        dice = new Dice(settings.seed());
        village = new Village(dice);
        for (int i = 0; i < settings.agents(); i++) {
            Spot start = new Spot(dice.between(11, 16), dice.between(11.5, 13.5));
            Villager villager = new Villager(village, tally, start, dice.between(0, 45));
            village.villagers.add(villager);
            villagers.add(cast.lead(NAMES.get(i), villager));
        }
        for (int i = 1; i <= RAIDERS; i++) {
            Raider raider = new Raider(village);
            village.raiders.add(raider);
            raiders.add(cast.support("Raider " + i, raider, RaiderVocabulary.ROLE));
        }
        picture = new Picture(village, villagers, raiders, settings.seed());
        cast.onSwap(this::countAfresh);
    }

    /** The counts of trees are there to compare brains, so each brain starts from nothing. */
    private void countAfresh(Mind<?> swapped) {
        if (swapped.agent() instanceof Villager villager) {
            villager.forgetLastCut();
            tally.resumed = 0;
            tally.abandoned = 0;
        }
    }

    @Override
    public void tick() {
        if (--ticksUntilRaid == 0) {
            startRaid();
        }
        village.trees.forEach(Tree::grow);
        present.clear();
        for (Mind<Villager> mind : villagers) {
            mind.agent().hunger += DT;
            mind.tick(DT);
            present.add(mind.agent().body);
        }
        for (Mind<Raider> mind : raiders) {
            mind.tick(DT);
            if (mind.agent().isHere) {
                present.add(mind.agent().body);
            }
        }
        index.rebuild(present);
        village.villagers.forEach(villager -> villager.move(crowd));
        village.raiders.forEach(raider -> raider.move(crowd));
    }

    /** Only the dice decide when and where, so that every brain faces the same raids. */
    private void startRaid() {
        ticksUntilRaid = (int) (dice.between(16, 26) * TICKS_PER_SECOND);
        tally.raids++;
        int side = dice.nextInt(4);
        double along = dice.between(2, Math.min(Village.WIDTH, Village.HEIGHT) - 2 - RAIDERS);
        for (Raider raider : village.raiders) {
            along++;
            if (!raider.isHere) {
                raider.setOut(
                        switch (side) {
                            case 0 -> new Spot(along, 0.5);
                            case 1 -> new Spot(along, Village.HEIGHT - 0.5);
                            case 2 -> new Spot(0.5, along);
                            default -> new Spot(Village.WIDTH - 0.5, along);
                        });
            }
        }
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("wood", village.wood);
        metrics.put("resumed", tally.resumed);
        metrics.put("abandoned", tally.abandoned);
        metrics.put("stolen", village.stolen);
        metrics.put("raids", tally.raids);
        metrics.put("fights", tally.fights);
        metrics.put("meals", tally.meals);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(village.wood);
        present.forEach(body -> hash.add(body.x()).add(body.y()));
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        village.sync(archive);
        tally.sync(archive);
        ticksUntilRaid = archive.sync(ticksUntilRaid);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Wood", () -> village.wood),
                Control.readout("Trees resumed", () -> tally.resumed),
                Control.readout("Trees abandoned", () -> tally.abandoned),
                Control.overlay(Picture.ROUTES, false).hotKeys("R"));
    }

    @Override
    public void draw(Canvas canvas) {
        picture.draw(canvas);
    }
}
