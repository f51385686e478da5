package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.World;
import java.util.Map;

/** The rules of scoring, lives and levels, and the pauses between rounds. */
final class Match {
    private static final int LIVES = 3;
    private static final int EXTRA_LIFE_SCORE = 10_000;
    private static final int PELLET_POINTS = 10;
    private static final int PILL_POINTS = 50;
    private static final int FIRST_GHOST_POINTS = 200;
    private static final int MOST_DOUBLINGS = 3;
    private static final int PAUSE_TICKS = 3 * World.TICKS_PER_SECOND / 2;

    enum Stage {
        READY,
        PLAYING,
        CAUGHT,
        CLEARED,
        OVER
    }

    Stage stage = Stage.READY;
    int ticksInStage;
    int score;
    int levels;

    private int pellets;
    private int deaths;
    private int ghostsEaten;
    private int ghostsOnThisPill;

    int lives() {
        return LIVES + (score >= EXTRA_LIFE_SCORE ? 1 : 0) - deaths;
    }

    /** Returns how far the pause has got, from 0 to 1. */
    double pauseProgress() {
        return Math.min(1, (double) ticksInStage / PAUSE_TICKS);
    }

    void enter(Stage next) {
        stage = next;
        ticksInStage = 0;
    }

    void atePellet() {
        pellets++;
        score += PELLET_POINTS;
    }

    void atePill() {
        score += PILL_POINTS;
        ghostsOnThisPill = 0;
    }

    /** Returns the points, which double with each ghost eaten on one pill. */
    int ateGhost() {
        int points = FIRST_GHOST_POINTS << Math.min(ghostsOnThisPill++, MOST_DOUBLINGS);
        ghostsEaten++;
        score += points;
        return points;
    }

    void caught() {
        deaths++;
        enter(Stage.CAUGHT);
    }

    void cleared() {
        levels++;
        enter(Stage.CLEARED);
    }

    void metrics(Map<String, Number> metrics) {
        metrics.put("score", score);
        metrics.put("pellets", pellets);
        metrics.put("deaths", deaths);
        metrics.put("ghostsEaten", ghostsEaten);
        metrics.put("levels", levels);
    }

    void sync(Archive archive) {
        stage = archive.sync(stage);
        ticksInStage = archive.sync(ticksInStage);
        score = archive.sync(score);
        levels = archive.sync(levels);
        pellets = archive.sync(pellets);
        deaths = archive.sync(deaths);
        ghostsEaten = archive.sync(ghostsEaten);
        ghostsOnThisPill = archive.sync(ghostsOnThisPill);
    }
}
