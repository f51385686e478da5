package dev.wits.arcade;

import dev.wits.core.Mind;
import dev.wits.core.TickException;
import dev.wits.inspector.Control;
import dev.wits.inspector.Inspector;
import dev.wits.inspector.Scene;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One game's place in the arcade: the run in progress and the files that it follows, which wait while others are played. */
final class Cabinet {
    private static final int TICKS_BEFORE_RESTART = 5 * World.TICKS_PER_SECOND;

    /** A player who has just lost is still pressing keys. */
    private static final int TICKS_DEAF = World.TICKS_PER_SECOND;

    private final Inspector inspector;
    private final Game game;
    private final WatchedFiles files = new WatchedFiles();
    private final Set<String> heldKeys = new LinkedHashSet<>();
    private Simulation simulation;
    private Scene scene;
    private BrainControls brainControls;
    private int ticksSinceEnd;

    Cabinet(Inspector inspector, Simulation first) {
        this.inspector = inspector;
        game = first.settings().game();
        simulation = first;
        scene = newScene();
        brainControls = newBrainControls();
        for (Role<?> role : game.roles()) {
            Settings settings = first.settings();
            if (settings.hasBrainFile(role)) {
                useFile(role, settings.brainName(role), Path.of(settings.brainName(role)));
            }
        }
    }

    Simulation simulation() {
        return simulation;
    }

    /** Returns the faults of its brain files, or the empty text. */
    String error() {
        return files.error();
    }

    void show() {
        inspector.show(scene);
        inspector.showError(error());
    }

    /** The page will tell the next game, and not this one, when the keys come up. */
    void leave() {
        List.copyOf(heldKeys).forEach(name -> key(name, false));
    }

    void step() {
        takeUpEdits();
        if (!files.awaitsEdit()) {
            tick();
        }
        if (files.awaitsEdit()) {
            inspector.setPaused(true);
        }
        World world = simulation.world();
        if (world.isOver()) {
            ticksSinceEnd = Math.min(ticksSinceEnd, TICKS_BEFORE_RESTART) + 1;
            if (world.isPlayedByHand()) {
                scene.note("The game is over. Press N" + (game.keys().containsAll(Keys.STEERING) ? " or an arrow" : "")
                        + " to play again.");
            } else if (ticksSinceEnd > TICKS_BEFORE_RESTART) {
                restart();
            }
        }
    }

    void takeUpEdits() {
        brainControls.followSelection();
        boolean waited = files.awaitsEdit();
        if (files.poll(simulation.cast().minds())) {
            inspector.showError(error());
            if (waited) {
                inspector.setPaused(false);
            }
        }
    }

    /** Some faults of a brain file show only when it runs. The last good version then goes on, if there is one. */
    private void tick() {
        try {
            simulation.tick();
        } catch (TickException failed) {
            files.fail(failed);
            inspector.showError(error());
        }
    }

    Optional<CharacterBrain> brainOf(Mind<?> character) {
        Role<?> role = simulation.cast().role(character);
        String name = simulation.cast().brainName(character);
        if (role != null && files.has(role, name)) {
            return Optional.of(new CharacterBrain(game, role, name, Path.of(name)));
        }
        return role != null && role.takesFiles() && role.brainNames().contains(name)
                ? Optional.of(new CharacterBrain(game, role, name, null))
                : Optional.empty();
    }

    /** Moves the characters of a role that have one brain to a file. */
    void useFile(Role<?> role, String brain, Path file) {
        // A file may be called as a built-in brain is.
        Path path = role.brainNames().contains(file.toString()) ? file.toAbsolutePath() : file;
        simulation.offer(role, path.toString(), files.watch(role, path));
        Cast cast = simulation.cast();
        for (Mind<?> mind : cast.playing(role)) {
            if (cast.brainName(mind).equals(brain)) {
                cast.reload(mind, path.toString());
            }
        }
        brainControls.refresh();
    }

    void key(String name, boolean down) {
        if (down) {
            heldKeys.add(name);
        } else {
            heldKeys.remove(name);
        }
        World world = simulation.world();
        if (!world.isOver() || !down) {
            world.key(name, down);
        } else if (ticksSinceEnd > TICKS_DEAF && Keys.STEERING.contains(name)) {
            restart();
        }
    }

    void restart() {
        simulation = simulation.next();
        ticksSinceEnd = 0;
        heldKeys.stream()
                .filter(Keys.STEERING::contains)
                .forEach(name -> simulation.world().key(name, true));
        scene = newScene();
        brainControls = newBrainControls();
        show();
    }

    private Scene newScene() {
        Scene fresh = Arcade.scene(simulation).note(game.help()).onKeys(game.keys(), this::key);
        return game.wantsPointer() ? fresh.onPointer(simulation.world()::pointer) : fresh;
    }

    private BrainControls newBrainControls() {
        BrainControls controls = new BrainControls(scene, simulation, inspector::selected);
        controls.refresh();
        scene.add(Control.button("New game", this::restart).hotKeys("N"));
        return controls;
    }
}
