package dev.wits.arcade;

import dev.wits.arcade.aiman.AiMan;
import dev.wits.arcade.armies.Armies;
import dev.wits.arcade.batghost.BatGhost;
import dev.wits.arcade.cover.Cover;
import dev.wits.arcade.crowd.Crowd;
import dev.wits.arcade.heist.Heist;
import dev.wits.arcade.pathlab.PathLab;
import dev.wits.arcade.seekdestroy.SeekDestroy;
import dev.wits.arcade.tanks.Tanks;
import dev.wits.arcade.woodcutters.Woodcutters;
import dev.wits.formats.wording.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** The arcade's games. */
public final class Catalog {
    private Catalog() {}

    /** In the gallery's order. A game's class is loaded only when it is asked for, so that commands start quickly. */
    private static Map<String, Supplier<Game>> entries() {
        Map<String, Supplier<Game>> games = new LinkedHashMap<>();
        games.put("ai-man", () -> AiMan.GAME);
        games.put("armies", () -> Armies.GAME);
        games.put("heist", () -> Heist.GAME);

        // Subsumption and plans
        games.put("seek-destroy", () -> SeekDestroy.GAME);
        games.put("bat-ghost", () -> BatGhost.GAME);
        games.put("woodcutters", () -> Woodcutters.GAME);

        // Machines and stacks
        games.put("tanks", () -> Tanks.GAME);

        // Navigation
        games.put("cover", () -> Cover.GAME);
        games.put("path-lab", () -> PathLab.GAME);
        games.put("crowd", () -> Crowd.GAME);

        return games;
    }

    /** Lists the games' ids. */
    public static List<String> ids() {
        return List.copyOf(entries().keySet());
    }

    /** Lists the games. */
    public static List<Game> games() {
        return entries().values().stream().map(Supplier::get).toList();
    }

    /**
     * Finds a game by its id, in any letter case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the ids
     */
    public static Game game(String id) {
        Supplier<Game> game = entries().get(id.toLowerCase(Locale.ROOT));
        if (game == null) {
            throw new IllegalArgumentException(
                    "there is no game " + Wording.quote(id) + "; " + Wording.choose(id, ids()));
        }
        return game.get();
    }
}
