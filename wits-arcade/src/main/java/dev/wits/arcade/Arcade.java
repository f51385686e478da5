package dev.wits.arcade;

import dev.wits.core.Mind;
import dev.wits.core.TickException;
import dev.wits.formats.FormatException;
import dev.wits.formats.brain.LiveBrain;
import dev.wits.inspector.Control;
import dev.wits.inspector.Gallery;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hosts the games on an inspector: a gallery of them all, and one in play. */
public final class Arcade {
    private static final int THUMBNAIL_TICKS = 7 * World.TICKS_PER_SECOND;
    private static final int THUMBNAIL_AGENTS = 1_000;
    private static final int TICKS_BEFORE_RESTART = 5 * World.TICKS_PER_SECOND;
    private static final int DIGIT_KEYS = 9;

    private final Inspector inspector;
    private @Nullable Simulation current;
    private @Nullable LiveBrain<?> file;
    private boolean awaitsEdit;
    private int ticksSinceEnd;

    /** Offers the gallery on an inspector. */
    public Arcade(Inspector inspector) {
        this.inspector = inspector;
        Gallery gallery = new Gallery(
                "The Wits arcade", "Each game shows one idea in game AI. Pick one, and watch its characters think.");
        for (Game game : Catalog.games()) {
            gallery.add(game.title(), game.blurb(), canvas -> preview(game).draw(canvas), () -> play(game.settings()));
        }
        inspector.offer(gallery);
    }

    /** Describes a game to the inspector for watching, with none of the controls that restart it or swap its brains. */
    public static Scene scene(Simulation simulation) {
        Game game = simulation.settings().game();
        World world = simulation.world();
        Cast cast = simulation.cast();
        Scene scene = new Scene(game.title()).world(world::draw);
        // A game with no brains gets the whole page.
        if (!game.brains().isEmpty() || !cast.minds().isEmpty()) {
            scene.minds(cast.minds(), cast::name);
        }
        world.controls().forEach(scene::add);
        return scene;
    }

    /** Starts a game in place of the one in play. */
    public void play(Settings settings) {
        play(Simulation.start(settings));
    }

    /** Shows a game that has been started, in place of the one in play. */
    public void play(Simulation simulation) {
        Game game = simulation.settings().game();
        Scene scene = scene(simulation).note(game.help()).onKeys(game.keys(), simulation.world()::key);
        if (game.wantsPointer()) {
            scene.onPointer(simulation.world()::pointer);
        }
        addBrainControls(scene, simulation);
        scene.add(Control.button("New game", () -> restart(simulation)).hotKeys("N"));
        current = simulation;
        ticksSinceEnd = 0;
        awaitsEdit = false;
        inspector.show(scene);
    }

    /** Takes up edits of a brain file between ticks, and shows the faults of a broken one on the page. */
    public void follow(LiveBrain<?> brain) {
        file = brain;
    }

    /** Returns the game in play, if there is one. */
    public @Nullable Simulation current() {
        return current;
    }

    /** Plays at the games' own rate until the inspector is closed. Edits are taken up while it is paused, too. */
    public void run() {
        inspector.run(World.TICKS_PER_SECOND, this::step, this::takeUpEdits);
    }

    /** Plays one tick. A game that has ended stays on show for a moment, and then starts again with the next seed. */
    public void step() {
        Simulation simulation = current;
        if (simulation == null) {
            return;
        }
        takeUpEdits();
        if (!awaitsEdit) {
            tick(simulation);
        }
        if (simulation.world().isOver() && ++ticksSinceEnd > TICKS_BEFORE_RESTART) {
            restart(simulation);
        }
    }

    private void takeUpEdits() {
        if (file != null && current != null && file.poll(current.cast().minds())) {
            inspector.showError(file.error());
            awaitsEdit = false;
        }
    }

    /** Some faults of a brain file show only when it runs. The game then stands still until the file is saved again. */
    private void tick(Simulation simulation) {
        try {
            simulation.tick();
        } catch (TickException failed) {
            if (file == null) {
                throw failed;
            }
            inspector.showError(String.valueOf(
                    (failed.getCause() instanceof FormatException located ? located : failed).getMessage()));
            awaitsEdit = true;
        }
    }

    private void addBrainControls(Scene scene, Simulation simulation) {
        List<String> brains = List.copyOf(simulation.settings().brains().keySet());
        if (brains.size() < 2) {
            return;
        }
        Cast cast = simulation.cast();
        Control all = Control.choice("Brain", brains, cast::brainName, cast::swap);
        String[] digits = IntStream.rangeClosed(1, brains.size())
                .mapToObj(Integer::toString)
                .toArray(String[]::new);
        scene.add(brains.size() <= DIGIT_KEYS ? all.hotKeys(digits) : all);
        long leads = cast.minds().stream()
                .filter(mind -> !cast.brainName(mind).isEmpty())
                .count();
        if (leads > 1) {
            scene.add(Control.choice("Selected only", brains, () -> cast.brainName(inspector.selected()), brain -> {
                Mind<?> selected = inspector.selected();
                if (selected != null) {
                    cast.swap(selected, brain);
                }
            }));
        }
    }

    private void restart(Simulation ended) {
        Settings next = ended.settings().withSeed(ended.settings().seed() + 1);
        String brain = ended.cast().brainName();
        play(brain.isEmpty() ? next : next.withBrain(brain));
    }

    private static World preview(Game game) {
        Settings settings = game.settings();
        if (game.maxAgents() > THUMBNAIL_AGENTS) {
            // The gallery waits for its pictures, so a whole crowd would hold it up.
            settings = settings.withAgents(THUMBNAIL_AGENTS);
        }
        return Simulation.start(settings).runUntil(THUMBNAIL_TICKS).world();
    }
}
