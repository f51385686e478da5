package dev.wits.arcade;

import dev.wits.core.Mind;
import dev.wits.inspector.Gallery;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Hosts the games on an inspector: a gallery of them all, and one in play. A game that is left waits as it was. Use the
 * arcade on the game's thread, between ticks.
 */
public final class Arcade {
    private static final int THUMBNAIL_TICKS = 7 * World.TICKS_PER_SECOND;
    private static final int THUMBNAIL_AGENTS = 1_000;

    private final Inspector inspector;
    private final Map<Game, Cabinet> cabinets = new HashMap<>();
    private @Nullable Cabinet current;

    /** Offers the gallery on an inspector. */
    public Arcade(Inspector inspector) {
        this.inspector = inspector;
        Gallery gallery = new Gallery(
                "The Wits arcade", "Each game shows one idea in game AI. Pick one, and watch its characters think.");
        for (Game game : Catalog.games()) {
            gallery.add(game.title(), game.blurb(), canvas -> preview(game).draw(canvas), () -> visit(game));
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

    /**
     * Shows a game that has been started, in place of the one in play. The brain files in its settings are watched: edits
     * are taken up between ticks, and the faults of a broken one are shown on the page.
     */
    public void play(Simulation simulation) {
        Game game = simulation.settings().game();
        cabinets.put(game, new Cabinet(inspector, simulation));
        visit(game);
    }

    /** Goes on with a game as it was left, or starts it. */
    void visit(Game game) {
        Cabinet next =
                cabinets.computeIfAbsent(game, first -> new Cabinet(inspector, Simulation.start(game.settings())));
        if (current != null) {
            current.leave();
        }
        current = next;
        next.show();
    }

    /** Returns the game in play, if there is one. */
    public @Nullable Simulation current() {
        return current == null ? null : current.simulation();
    }

    /** Tells where the brain of a character of the game in play comes from. It is empty for one that is written in Java. */
    public Optional<CharacterBrain> brainOf(Mind<?> character) {
        return current == null ? Optional.empty() : current.brainOf(character);
    }

    /**
     * Gives a brain file to a character of the game in play, and to the others of its role that have the same brain. The
     * game goes on, and so does each node that the file has too. The file is watched from then on, is among the page's
     * choices of brain, and stays for the games that follow.
     *
     * @throws dev.wits.formats.FormatException if the file has faults; nothing changes then
     * @throws IllegalArgumentException if the character is not in play, or takes no file
     */
    public void useFile(Mind<?> character, Path file) {
        Cabinet cabinet = current;
        Role<?> role = cabinet == null ? null : cabinet.simulation().cast().role(character);
        if (cabinet == null || role == null) {
            throw new IllegalArgumentException("that character is no longer in play; select another");
        }
        cabinet.useFile(role, cabinet.simulation().cast().brainName(character), file);
    }

    /** Plays at the games' own rate until the inspector is closed. Edits are taken up while it is paused, too. */
    public void run() {
        inspector.run(World.TICKS_PER_SECOND, this::step, this::takeUpEdits);
    }

    /**
     * Plays one tick. A game that has ended stays on show for a moment, or until a key is pressed if it was played by hand,
     * and then starts again with the next seed.
     */
    public void step() {
        if (current != null) {
            current.step();
        }
    }

    private void takeUpEdits() {
        if (current != null) {
            current.takeUpEdits();
        }
    }

    @Nullable
    Cabinet cabinet() {
        return current;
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
