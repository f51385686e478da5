package dev.wits.arcade.aiman;

import dev.wits.arcade.Archive;
import dev.wits.arcade.Cast;
import dev.wits.arcade.Game;
import dev.wits.arcade.Hash;
import dev.wits.arcade.Keys;
import dev.wits.arcade.Settings;
import dev.wits.arcade.World;
import dev.wits.arcade.aiman.Match.Stage;
import dev.wits.core.Mind;
import dev.wits.inspector.Canvas;
import dev.wits.inspector.Control;
import dev.wits.tune.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The game loop of AI-Man: think, move, eat, collide. */
public final class AiMan implements World {
    /** The game, for the catalogue. */
    public static final Game GAME = Game.named("ai-man", "AI-Man")
            .blurb("Four ghosts hunt a small robot, with any of six kinds of brain built from the same leaves."
                    + " Swap the brain in mid-game, and watch how each one copes with a power pill.")
            .help("Arrows or WASD take over from the autopilot. Keys 1 to 6 swap the ghosts' brain."
                    + " Click a ghost to see it think.")
            .roles(GhostVocabulary.ROLE, AutopilotVocabulary.ROLE)
            .ticks(3 * 60 * TICKS_PER_SECOND)
            .agents(0, 1_000)
            .map("dev/wits/arcade/aiman/maze.txt")
            .keys(Keys.STEERING)
            .metrics(
                    Metric.lower("score", "The player's points"),
                    Metric.lower("pellets", "Pellets that the player ate"),
                    Metric.higher("deaths", "Times that the ghosts caught the player"),
                    Metric.lower("ghostsEaten", "Ghosts that the player ate"),
                    Metric.lower("levels", "Mazes that the player cleared"),
                    Metric.lower("stuckTicks", "Ticks on which some ghost had stood still for 2 s"),
                    Metric.neutral("ghostDistance", "The mean walk from a dangerous ghost to the player, in cells"),
                    Metric.neutral("aimChanges", "How often a ghost changed what it was doing, per minute"))
            .start(AiMan::new);

    private static final double SPEED_UP_PER_LEVEL = 0.05;
    private static final int LEVELS_THAT_SPEED_UP = 6;

    final Board board;
    final Match match = new Match();
    final List<Mind<Ghost>> ghosts = new ArrayList<>();

    private final Mind<Autopilot> autopilot;
    private final GhostFigures figures;
    private final Picture picture;
    private final Cast cast;

    /** In the order pressed. */
    private final List<String> heldKeys = new ArrayList<>();

    private int ticksSinceAutopilotThought;

    private AiMan(Settings settings, Cast cast) {
        this.cast = cast;
        Maze maze = settings.level().derive(Maze.class, Maze::new);
        board = new Board(maze);
        List<Maze.Home> homes = maze.homes.isEmpty() ? List.of(maze.spareHome()) : maze.homes;
        int count = settings.agents() > 0 ? settings.agents() : maze.homes.size();
        for (int number = 0; number < count; number++) {
            Ghost ghost = new Ghost(board, number, homes.get(number % homes.size()));
            board.ghosts.add(ghost);
            ghosts.add(cast.lead(ghost.name(), ghost));
        }
        autopilot = cast.support("AI-Man", new Autopilot(board), AutopilotVocabulary.ROLE);
        figures = new GhostFigures(board.ghosts);
        picture = new Picture(board, match, ghosts, autopilot, cast);
        board.restart();
    }

    @Override
    public void tick() {
        match.ticksInStage++;
        if (isPlayedByHand()) {
            autopilot.tick(DT);
        }
        picture.tick();
        if (match.stage == Stage.PLAYING) {
            movePlayer();
            moveGhosts();
            eat();
            collide();
        } else if (match.pauseProgress() == 1) {
            endPause();
        }
    }

    private void movePlayer() {
        ticksSinceAutopilotThought++;
        if (!isPlayedByHand() && board.player.body.isAboutToTurn(Player.SPEED)) {
            autopilot.agent().look(autopilot);
            autopilot.tick(ticksSinceAutopilotThought * DT);
            ticksSinceAutopilotThought = 0;
        }
        board.player.move();
    }

    private void moveGhosts() {
        double speedUp = 1 + SPEED_UP_PER_LEVEL * Math.min(match.levels, LEVELS_THAT_SPEED_UP);
        for (Mind<Ghost> mind : ghosts) {
            Ghost ghost = mind.agent();
            ghost.forgetAims();
            mind.tick(DT);
            ghost.move(mind.get(GhostLeaves.SPEED) * speedUp);
        }
        figures.count();
    }

    private void eat() {
        board.pillTicks = Math.max(0, board.pillTicks - 1);
        int cell = board.player.body.cell();
        if (board.food.hasPellet(cell)) {
            board.food.take(cell);
            match.atePellet();
        } else if (board.food.hasPill(cell)) {
            board.food.take(cell);
            match.atePill();
            board.pillTicks = Board.PILL_SECONDS * TICKS_PER_SECOND;
            board.ghosts.forEach(Ghost::startle);
        }
    }

    private void collide() {
        if (board.food.left() == 0) {
            match.cleared();
            return;
        }
        for (Ghost ghost : board.ghosts) {
            if (ghost.isOut() && ghost.body.touches(board.player.body)) {
                if (!ghost.isEdible()) {
                    match.caught();
                    return;
                }
                ghost.beEaten();
                picture.showPoints(match.ateGhost(), ghost);
            }
        }
    }

    private void endPause() {
        if (match.stage == Stage.READY) {
            match.enter(Stage.PLAYING);
        } else if (match.lives() == 0) {
            match.enter(Stage.OVER);
        } else {
            if (match.stage == Stage.CLEARED) {
                board.food.refill();
            }
            board.restart();
            pressHeldKey();
            ghosts.forEach(Mind::reset);
            match.enter(Stage.READY);
        }
    }

    @Override
    public boolean isOver() {
        return match.stage == Stage.OVER;
    }

    @Override
    public void key(String name, boolean down) {
        heldKeys.remove(name);
        if (down && Keys.STEERING.contains(name)) {
            heldKeys.add(name);
            setAutopilot(false);
            pressHeldKey();
        }
    }

    private void pressHeldKey() {
        if (isPlayedByHand() && !heldKeys.isEmpty()) {
            board.player.press(Keys.direction(heldKeys.get(heldKeys.size() - 1)));
        }
    }

    private void setAutopilot(boolean on) {
        cast.setByHand(autopilot, !on);
    }

    @Override
    public boolean isPlayedByHand() {
        return cast.isByHand(autopilot);
    }

    @Override
    public List<Control> controls() {
        return List.of(
                Control.readout("Score", () -> match.score),
                Control.readout("Lives", match::lives),
                Control.readout("Level", () -> match.levels + 1),
                Control.toggle("Autopilot", () -> !isPlayedByHand(), this::setAutopilot)
                        .hotKeys("O"),
                Control.overlay(Picture.TARGETS, true).hotKeys("T"),
                Control.overlay(Picture.ROUTES, false).hotKeys("R"),
                Control.overlay(Picture.FIELD, false).hotKeys("F"));
    }

    @Override
    public void draw(Canvas canvas) {
        picture.draw(canvas);
    }

    @Override
    public List<String> warnings() {
        return List.copyOf(board.maze.warnings);
    }

    @Override
    public void metrics(Map<String, Number> metrics) {
        match.metrics(metrics);
        figures.metrics(metrics);
    }

    @Override
    public void hash(Hash hash) {
        hash.add(match.score).add(match.stage);
        board.player.body.hash(hash);
        for (Ghost ghost : board.ghosts) {
            ghost.hash(hash);
        }
    }

    @Override
    public void sync(Archive archive) {
        board.sync(archive);
        match.sync(archive);
        if (archive.version() == 1) {
            cast.setByHandOnceLoaded(autopilot, !archive.sync(true));
        } else {
            cast.setByHand(autopilot, archive.sync(isPlayedByHand()));
        }
        ticksSinceAutopilotThought = archive.sync(ticksSinceAutopilotThought);
        figures.sync(archive);
        if (archive.version() > 1) {
            int held = archive.sync(heldKeys.size());
            for (int i = 0; i < held; i++) {
                if (archive.isLoading()) {
                    heldKeys.add(archive.sync(""));
                } else {
                    archive.sync(heldKeys.get(i));
                }
            }
        }
    }
}
