package dev.wits.arcade.crowd;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Cast;
import dev.wits.arcade.Dice;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.Level;
import dev.wits.arcade.Settings;
import dev.wits.arcade.World;
import dev.wits.core.Mind;
import dev.wits.core.Status;
import dev.wits.formats.Source;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.motion.Neighbors;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Walkers of three sizes cross a map to their gates, while doors open and shut. */
public final class Crowd implements World {
    /** The game's entry in the arcade. */
    public static final Game GAME = Game.named("crowd", "Crowd")
            .blurb("Ten thousand walkers, each with a mind, share eight distance fields. Watch lanes form, streams turn"
                    + " when a door shuts, and the big ones go round by the wide gaps.")
            .help(
                    "Each walker heads for the gate of its colour. Zoom in, and click one to see its brain and its route.")
            .roles(WalkerVocabulary.ROLE)
            .ticks(20 * 60 * TICKS_PER_SECOND)
            .agents(0, 1_000_000)
            .map(Source.ofText("town.txt", Town.rows()))
            .metrics(
                    Metric.neutral("agents", "All the walkers"),
                    Metric.neutral("canArrive", "Walkers with a way to their gate when the doors are open"),
                    Metric.higher("arrived", "Walkers who reached their gate"),
                    Metric.lower("wallHits", "Times that a walker was pushed out of a wall or a door"),
                    Metric.lower("overlapPercent", "The share of walkers pressed into another"),
                    Metric.neutral("big", "Walkers who need a gap three cells wide"),
                    Metric.higher("bigArrived", "Big walkers who reached their gate"),
                    Metric.lower("bigDetour", "A big walker's walk, over the shortest route"),
                    Metric.lower("smallDetour", "Any other walker's walk, over the shortest route"),
                    Metric.neutral("doorsShut", "Times that a door shut"))
            .start(Crowd::new);

    private static final int USUAL_AGENTS = 10_000;

    /** Left to itself, the game gives each walker at least this many open cells. */
    private static final int USUAL_ROOM = 4;

    /** Those who have arrived stand in the gate until the next sweep, as shifting a long list each tick is slow. */
    private static final int SWEEP_TICKS = 10;

    private static final int BATCH = 64;

    final List<Walker> walkers;
    final List<Door> doors;

    private final Dice dice;
    private final Streets streets;
    private final List<Mind<Walker>> minds = new ArrayList<>();
    private final List<Walker> afoot = new ArrayList<>();
    private final CrowdArt art;
    private final int canArrive;
    private int ticks;
    private int arrived;
    private int wallHits;
    private int doorsShut;
    private long sampled;
    private long overlapping;
    private long positions;

    private Crowd(Settings settings, Cast cast) {
        Level level = settings.level();
        Survey survey = level.derive(Survey.class, Survey::new);
        int room = survey.openCells.length;
        int count = settings.agents() > 0 ? settings.agents() : Math.max(1, Math.min(USUAL_AGENTS, room / USUAL_ROOM));
        if (count > room) {
            throw level.problem(
                    count + " agents do not fit on its " + room + " open cells", "use fewer agents or a larger map");
        }
        dice = new Dice(settings.seed());
        streets = new Streets(level, survey);
        walkers = Muster.scatter(streets, survey, count, dice);
        doors = survey.doorways.stream()
                .map(way -> new Door(way, streets, dice))
                .toList();
        for (Walker walker : walkers) {
            minds.add(cast.lead("Walker " + (minds.size() + 1), walker));
        }
        canArrive = count(walker -> Double.isFinite(walker.shortest));
        art = new CrowdArt(level, survey, doors, minds);
        listAfoot();
    }

    @Override
    public void tick() {
        if (ticks % SWEEP_TICKS == 0) {
            afoot.removeIf(Walker::leaveIfArrived);
        }
        streets.index.rebuild(afoot);
        if (ticks++ % (TICKS_PER_SECOND / 2) == 0) {
            sampleOverlaps();
        }
        for (int i = 0; i < doors.size(); i++) {
            doorsShut += doors.get(i).tick(dice) ? 1 : 0;
        }
        for (int from = 0; from < walkers.size(); from += BATCH) {
            int to = Math.min(walkers.size(), from + BATCH);
            fingerprint(from, to);
            for (int i = from; i < to; i++) {
                tick(walkers.get(i), minds.get(i));
            }
        }
    }

    /**
     * Folds a batch into the hash just before it is ticked. In so short a loop the processor fetches many walkers from
     * memory at once, where a tick would wait for them one by one.
     */
    private void fingerprint(int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            Walker walker = minds.get(i).agent();
            sum = 31 * sum
                    + Double.doubleToRawLongBits(walker.x() + 1024 * walker.y() + walker.walked + walker.velocityY());
        }
        positions = 31 * positions + sum;
    }

    private void tick(Walker walker, Mind<Walker> mind) {
        if (walker.arrived) {
            return;
        }
        walker.sense();
        if (mind.tick(DT) == Status.SUCCESS && walker.isAtGate()) {
            walker.arrived = true;
            arrived++;
        } else if (walker.move()) {
            wallHits++;
        }
    }

    @Override
    public boolean isOver() {
        return arrived >= canArrive;
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("agents", walkers.size());
        metrics.put("canArrive", canArrive);
        metrics.put("arrived", arrived);
        metrics.put("wallHits", wallHits);
        metrics.put("overlapPercent", sampled == 0 ? 0.0 : 100.0 * overlapping / sampled);
        metrics.put("big", count(walker -> walker.size == Size.BIG));
        metrics.put("bigArrived", count(walker -> walker.size == Size.BIG && walker.arrived));
        metrics.put("bigDetour", detour(walker -> walker.size == Size.BIG));
        metrics.put("smallDetour", detour(walker -> walker.size != Size.BIG));
        metrics.put("doorsShut", doorsShut);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(positions).add(arrived).add(doorsShut);
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        ticks = archive.sync(ticks);
        arrived = archive.sync(arrived);
        wallHits = archive.sync(wallHits);
        doorsShut = archive.sync(doorsShut);
        sampled = archive.sync(sampled);
        overlapping = archive.sync(overlapping);
        positions = archive.sync(positions);
        doors.forEach(door -> door.sync(archive));
        walkers.forEach(walker -> walker.sync(archive));
        listAfoot();
    }

    @Override
    public void draw(Canvas canvas) {
        art.draw(canvas);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Walking", () -> walkers.size() - arrived),
                Control.readout("Arrived", () -> arrived),
                Control.readout("Wall hits", () -> wallHits));
    }

    private void listAfoot() {
        afoot.clear();
        for (int i = 0; i < walkers.size(); i++) {
            if (!walkers.get(i).gone) {
                afoot.add(walkers.get(i));
            }
        }
    }

    /** Counts the walkers that are pressed into another by more than a tenth of a cell. */
    private void sampleOverlaps() {
        for (int i = 0; i < afoot.size(); i++) {
            Walker body = afoot.get(i);
            Neighbors<Walker> near = streets.near.beside(body, 0);
            for (int n = 0; n < near.size(); n++) {
                double dx = near.get(n).x() - body.x();
                double dy = near.get(n).y() - body.y();
                if (Math.sqrt(dx * dx + dy * dy) < body.radius() + near.get(n).radius() - 0.1) {
                    overlapping++;
                    break;
                }
            }
        }
        sampled += afoot.size();
    }

    private int count(Predicate<Walker> kind) {
        return (int) walkers.stream().filter(kind).count();
    }

    /** How far those who arrived walked, as a multiple of the shortest way for a small walker with every door open. */
    private double detour(Predicate<Walker> kind) {
        double walked = 0;
        double shortest = 0;
        for (Walker walker : walkers) {
            if (walker.arrived && kind.test(walker)) {
                walked += walker.walked;
                shortest += walker.shortest;
            }
        }
        return shortest == 0 ? 0 : walked / shortest;
    }
}
