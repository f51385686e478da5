package dev.wits.arcade.armies;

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
import dev.wits.inspector.Scene;
import dev.wits.motion.crowd.Crowd;
import dev.wits.motion.crowd.Unit;
import dev.wits.nav.Door;
import dev.wits.nav.GridSpace;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Two allied armies race the clock to raise their banners, which lie beyond the same few gates. */
public final class Armies implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("armies", "Armies")
            .blurb("Two armies must get past each other, through three gates and two lanes, to raise their banners."
                    + " Select troops and order them about, or watch the captains do it.")
            .help(
                    "Raise every banner: halt troops of its colour in its ring. Its formation scores double. Click or drag"
                            + " to select (Shift adds; a pennant takes its company), then click the ground. Click a gate to open"
                            + " or bar it.")
            .roles(CaptainVocabulary.ROLE)
            .ticks(Campaign.TICKS)
            .agents(33, 66)
            .keys(List.of("ShiftLeft", "ShiftRight"))
            .pointer()
            .metrics(
                    Metric.higher("score", "Both armies' points"),
                    Metric.higher("banners", "Banners that the armies raised, out of 24"),
                    Metric.higher("formationPercent", "The share of the raising done in the right formation"),
                    Metric.neutral("gatesForced", "Times that troops opened a gate"),
                    Metric.lower("waitingPercent", "The share of their time under way that troops waited"),
                    Metric.lower("stuck", "Times that a troop gave up an order in a jam"))
            .start(Armies::new);

    /** At the start: how far the front ranks are from the middle of the map, and the distance between companies. */
    private static final double FRONT = 17;

    private static final double FRONTAGE = 7;

    final GridSpace space = Terrain.newSpace();
    final List<Gate> gates = List.of(new Gate(space, 28, 3, 3), new Gate(space, 19, 15, 5), new Gate(space, 37, 15, 5));
    final List<Troop> troops = new ArrayList<>();
    final List<Company> companies = new ArrayList<>();
    final List<Mind<Company>> minds = new ArrayList<>();
    final Player player = new Player(this);
    final Campaign campaign;

    private final Crowd crowd = new Crowd(space);
    private long ticksUnderWay;
    private long ticksWaiting;
    private int stuck;

    private Armies(Settings settings, Cast cast) {
        crowd.onDoor(
                Door.DEFAULT_KIND,
                (unit, door, seconds) ->
                        gates.get(door.id()).push(troops.get(crowd.units().indexOf(unit)).kind, seconds));
        for (Side side : Side.values()) {
            double y = (Terrain.HEIGHT - FRONTAGE * (Kind.values().length - 1)) / 2;
            for (Kind kind : List.of(Kind.HORSE, Kind.PIKES, Kind.RAMS, Kind.ARCHERS)) {
                deploy(side, kind, kind.countIn(settings.agents()), y, cast);
                y += FRONTAGE;
            }
        }
        campaign = new Campaign(troops, new Dice(settings.seed()));
    }

    private void deploy(Side side, Kind kind, int count, double y, Cast cast) {
        double gap = 2.5 * kind.radius;
        int files = kind.radius > 0.5 ? 3 : 4;
        List<Troop> ranks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            double x = Terrain.WIDTH / 2.0 - side.forwards * (FRONT + Math.floorDiv(i, files) * gap);
            ranks.add(new Troop(crowd, side, kind, x, y + (i % files - (files - 1) / 2.0) * gap));
        }
        if (count > 0) {
            Company company = new Company(this, ranks);
            troops.addAll(ranks);
            companies.add(company);
            minds.add(cast.lead(company.name(), company));
        }
    }

    @Override
    public void tick() {
        minds.forEach(mind -> mind.tick(DT));
        gates.forEach(gate -> gate.tick(troops));
        crowd.update(DT);
        for (Troop troop : troops) {
            stuck += troop.tick() ? 1 : 0;
            if (troop.isUnderWay()) {
                ticksUnderWay++;
                ticksWaiting += troop.unit.state() == Unit.State.MOVING ? 0 : 1;
            }
        }
        campaign.tick();
    }

    @Override
    public boolean isOver() {
        return campaign.isOver();
    }

    @Override
    public boolean isPlayedByHand() {
        return player.hasGivenOrders || !player.usesCaptains;
    }

    @Override
    public void succeed(World before) {
        Player earlier = ((Armies) before).player;
        player.usesCaptains = earlier.usesCaptains;
        player.drill = earlier.drill;
    }

    @Override
    public void pointer(Scene.Pointer stage, double x, double y) {
        player.pointer(stage, x, y);
    }

    @Override
    public void key(String name, boolean down) {
        player.isAdding = down;
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Score", () -> campaign.score),
                Control.readout("Banners", () -> campaign.raised() + " of " + Campaign.BANNERS),
                Control.readout("Seconds left", campaign::secondsLeft),
                Control.readout("Selected", () -> player.selection().size()),
                Control.button("Blue army", () -> player.select(troop -> troop.side == Side.BLUE))
                        .hotKeys("B"),
                Control.button("Red army", () -> player.select(troop -> troop.side == Side.RED))
                        .hotKeys("R"),
                Control.button("Nobody", () -> player.select(troop -> false)).hotKeys("X"),
                Control.choice(
                                "Formation",
                                Arrays.stream(Drill.values())
                                        .map(Drill::toString)
                                        .toList(),
                                () -> player.drill.toString(),
                                name -> player.choose(Drill.valueOf(name.toUpperCase(Locale.ROOT))))
                        .hotKeys("F"),
                Control.toggle("Captains", () -> player.usesCaptains, on -> player.usesCaptains = on)
                        .hotKeys("O"),
                Control.overlay(Picture.ROUTES, true).hotKeys("T"));
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("score", campaign.score);
        metrics.put("banners", campaign.raised());
        metrics.put("formationPercent", 100 * campaign.drilledShare());
        metrics.put(
                "gatesForced", gates.stream().mapToInt(gate -> gate.timesForced).sum());
        metrics.put("waitingPercent", ticksUnderWay == 0 ? 0.0 : 100.0 * ticksWaiting / ticksUnderWay);
        metrics.put("stuck", stuck);
    }

    @Override
    public void hash(Hash hash) {
        troops.forEach(troop -> hash.add(troop.body.x()).add(troop.body.y()));
        campaign.banners.forEach(banner -> hash.add(banner.state).add(banner.drill));
        hash.add(campaign.score);
    }

    @Override
    public void sync(Archive archive) {
        // The gates come first, so that the crowd's routes are loaded into the map that they were found on.
        gates.forEach(gate -> gate.sync(archive));
        if (archive.isLoading()) {
            crowd.load(archive.syncBytes(new byte[0]));
        } else {
            archive.syncBytes(crowd.save());
        }
        troops.forEach(troop -> troop.sync(archive));
        campaign.sync(archive);
        player.sync(archive);
        ticksUnderWay = archive.sync(ticksUnderWay);
        ticksWaiting = archive.sync(ticksWaiting);
        stuck = archive.sync(stuck);
    }

    @Override
    public void draw(Canvas canvas) {
        Picture.draw(canvas, this);
    }
}
