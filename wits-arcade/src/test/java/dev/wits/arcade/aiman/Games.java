package dev.wits.arcade.aiman;

import dev.wits.arcade.Level;
import dev.wits.arcade.Settings;
import dev.wits.arcade.Simulation;
import dev.wits.formats.Source;
import dev.wits.formats.map.MapReader;
import java.util.List;

/** Shorthands for setting AI-Man up. */
final class Games {
    static final List<String> BRAINS = List.copyOf(AiMan.GAME.brains().keySet());

    private Games() {}

    static Settings on(String maze) {
        return on(Source.ofText("maze.txt", maze), new MapReader());
    }

    static Settings on(Source maze, MapReader reader) {
        return AiMan.GAME.settings().withLevel(Level.of(maze.name(), reader.read(maze)));
    }

    static AiMan world(Simulation simulation) {
        return (AiMan) simulation.world();
    }

    static int metric(Simulation simulation, String name) {
        return simulation.result().metrics().get(name).intValue();
    }

    /** Starts a game, and waits out the pause before play. */
    static Simulation playing(Settings settings) {
        Simulation simulation = Simulation.start(settings);
        while (world(simulation).match.stage != Match.Stage.PLAYING) {
            simulation.tick();
        }
        return simulation;
    }
}
