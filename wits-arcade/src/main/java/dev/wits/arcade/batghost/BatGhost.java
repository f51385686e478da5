package dev.wits.arcade.batghost;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Cast;
import dev.wits.arcade.Dice;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.Keys;
import dev.wits.arcade.Settings;
import dev.wits.arcade.World;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.nav.Grid;
import dev.wits.nav.GridSpace;
import dev.wits.tune.Metric;
import java.util.List;
import java.util.Map;

/** A bat guards a graveyard against a ghost, which the player may steer. */
public final class BatGhost implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("bat-ghost", "Bat and Ghost")
            .blurb("A bat chases any ghost in range and otherwise flies home, while a plan moves its home from crypt to"
                    + " crypt. Steer the ghost, and watch your keys suppress its floating.")
            .help("Arrows or WASD steer the ghost; let go and it floats. Key 2 takes the bat's plan away.")
            .roles(BatVocabulary.ROLE, GhostVocabulary.ROLE)
            .ticks(2 * 60 * TICKS_PER_SECOND)
            .keys(Keys.STEERING)
            .metrics(
                    Metric.higher("catches", "Times that the bat caught the ghost"),
                    Metric.neutral("homeSwaps", "Times that the bat's home moved"),
                    Metric.neutral("chaseTicks", "Ticks that the bat spent chasing"),
                    Metric.neutral("homeTicks", "Ticks that the bat spent at home"),
                    Metric.neutral("steeredTicks", "Ticks on which the player steered the ghost"))
            .start(BatGhost::new);

    static final int WIDTH = 32;
    static final int HEIGHT = 25;

    private static final double BITE = 0.9;
    private static final double SAFE_DISTANCE = 11;

    final Bat bat = new Bat();
    final Ghost ghost = bat.ghost;
    final Mind<Bat> batMind;
    final Mind<Ghost> ghostMind;

    private final GridSpace yard = GridSpace.yDown(new Grid(WIDTH, HEIGHT), 1);
    private final Dice dice;
    private final Picture picture;
    private Roost lastHome = Roost.CENTRE;
    private int catches;
    private int homeSwaps;
    private int chaseTicks;
    private int homeTicks;
    private int steeredTicks;

    private BatGhost(Settings settings, Cast cast) {
        dice = new Dice(settings.seed());
        batMind = cast.lead("Bat", bat);
        ghostMind = cast.support("Ghost", ghost, GhostVocabulary.ROLE);
        picture = new Picture(batMind, ghostMind);
        formGhost();
    }

    @Override
    public void tick() {
        batMind.tick(DT);
        ghostMind.tick(DT);
        count();
        bat.fly(yard);
        if (ghost.isVisible()) {
            ghost.fly(yard);
        }
        if (++ghost.age == 0) {
            formGhost();
        }
        if (bat.hasGhostWithin(BITE)) {
            ghost.age = -Ghost.TICKS_GONE;
            catches++;
        }
        picture.tick();
    }

    private void count() {
        Roost home = BatVocabulary.home(batMind);
        // The plan's first crypt takes the place of no other.
        homeSwaps += home == lastHome || lastHome == Roost.CENTRE ? 0 : 1;
        lastHome = home;
        homeTicks += BatVocabulary.isAtHome(bat, batMind) ? 1 : 0;
        chaseTicks += bat.hasGhostWithin(batMind.get(BatVocabulary.RANGE)) ? 1 : 0;
        steeredTicks += ghost.input() == null ? 0 : 1;
    }

    private void formGhost() {
        do {
            ghost.body.setPosition(dice.between(2, WIDTH - 2), dice.between(2, HEIGHT - 2));
        } while (bat.hasGhostWithin(SAFE_DISTANCE));
        ghost.body.setVelocity(0, 0);
    }

    @Override
    public void key(String name, boolean down) {
        ghost.key(name, down);
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        metrics.put("catches", catches);
        metrics.put("homeSwaps", homeSwaps);
        metrics.put("chaseTicks", chaseTicks);
        metrics.put("homeTicks", homeTicks);
        metrics.put("steeredTicks", steeredTicks);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(bat.body.x()).add(bat.body.y()).add(ghost.body.x()).add(ghost.body.y());
    }

    @Override
    public void sync(Archive archive) {
        dice.sync(archive);
        archive.sync(bat.body);
        ghost.sync(archive);
        lastHome = archive.sync(lastHome);
        catches = archive.sync(catches);
        homeSwaps = archive.sync(homeSwaps);
        chaseTicks = archive.sync(chaseTicks);
        homeTicks = archive.sync(homeTicks);
        steeredTicks = archive.sync(steeredTicks);
    }

    @Override
    public List<Control> controls() {
        return List.of(Control.readout("Catches", () -> catches), Control.readout("Home swaps", () -> homeSwaps));
    }

    @Override
    public void draw(Canvas canvas) {
        picture.draw(canvas);
    }
}
