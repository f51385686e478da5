package dev.wits.examples.nightwatch;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import dev.wits.core.Activity;
import dev.wits.core.NodeInfo;
import dev.wits.core.Role;
import dev.wits.motion.Point;
import dev.wits.tactics.Perception;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game on libGDX's headless back end, a frame at a time, through its keys. */
class NightWatchTest {
    @TempDir
    Path folder;

    private NightWatch game;
    private int key = Keys.UNKNOWN;

    @BeforeAll
    static void startLibGdx() {
        HeadlessApplicationConfiguration noLoop = new HeadlessApplicationConfiguration();
        noLoop.updatesPerSecond = -1;
        new HeadlessApplication(new ApplicationAdapter() {}, noLoop);
        Gdx.graphics = new MockGraphics() {
            @Override
            public float getDeltaTime() {
                return 1 / 60f;
            }
        };
    }

    @BeforeEach
    void create() {
        Gdx.input = new MockInput() {
            @Override
            public boolean isKeyPressed(int asked) {
                return asked == key;
            }

            @Override
            public boolean isKeyJustPressed(int asked) {
                return asked == key;
            }
        };
        game = new NightWatch(folder.resolve("game.save"));
        game.create();
    }

    @AfterEach
    void dispose() {
        game.dispose();
    }

    private void hold(int held, int frames) {
        key = held;
        for (int frame = 0; frame < frames; frame++) {
            game.render();
        }
    }

    private void waitFrames(int frames) {
        hold(Keys.UNKNOWN, frames);
    }

    private Guard ada() {
        return game.keep.guards.get(0);
    }

    private static String duty(Guard guard) {
        return guard.mind.brain().nodes().stream()
                .filter(node -> node.role() == Role.STATE && guard.mind.view().activity(node) == Activity.RUNNING)
                .map(NodeInfo::name)
                .findFirst()
                .orElseThrow();
    }

    /** Lists the duties that Ada takes up in the next seconds. */
    private List<String> adasDuties(int seconds) {
        List<String> duties = new ArrayList<>(List.of(duty(ada())));
        for (int frame = 0; frame < 60 * seconds; frame++) {
            waitFrames(1);
            if (!duties.get(duties.size() - 1).equals(duty(ada()))) {
                duties.add(duty(ada()));
            }
        }
        return duties;
    }

    /** Whisks the thief to the far corner of the keep. */
    private void vanish() {
        game.keep.thief.setPosition(1.5, 18.5);
    }

    /** Puts the thief in front of Ada as she sets off along the top of the yard. */
    private void beSeen() {
        waitFrames(90);
        game.keep.thief.setPosition(ada().body.x() + 4, ada().body.y());
        waitFrames(45);
    }

    @Test
    void yIsUpAndWallsStopTheThief() {
        assertThat(game.keep.thief.y()).isEqualTo(2.5);
        hold(Keys.UP, 60);
        assertThat(game.keep.thief.y()).isBetween(3.6, 3.71);
    }

    @Test
    void guardsWalkTheirRoundsAndKeepOutOfWallsAndWater() {
        game.keep.guards.forEach(guard -> guard.mind.set(Perception.SIGHT_RANGE, 0));
        Set<String> visited = new HashSet<>();
        for (int frame = 0; frame < 60 * 40; frame++) {
            waitFrames(1);
            for (Guard guard : game.keep.guards) {
                int x = game.keep.space.cellX(guard.body.x());
                int y = game.keep.space.cellY(guard.body.y());
                assertThat(game.keep.space.grid().isBlocked(x, y)).isFalse();
                assertThat(game.keep.space.grid().cost(x, y)).isEqualTo(1);
                visited.add(guard + " " + x + "," + y);
            }
        }
        assertThat(visited).contains("Ada 22,13", "Ada 9,16", "Bram 16,1", "Bram 16,8", "Cora 29,13", "Cora 24,16");
    }

    @Test
    void aGuardCatchesAThiefWhoStandsInSight() {
        beSeen();
        assertThat(ada().mind.explain()).contains("because alert");
        waitFrames(120);
        assertThat(game.keep.caught).isTrue();
        hold(Keys.R, 1);
        assertThat(game.keep.caught).isFalse();
    }

    @Test
    void aGuardWhoLosesTheThiefSearchesAndThenGoesBack() {
        beSeen();
        vanish();
        assertThat(adasDuties(20)).containsSubsequence("chase", "search", "patrol");
        assertThat(game.keep.guards).allMatch(guard -> duty(guard).equals("patrol"));
    }

    @Test
    void aGlimpseIsLookedIntoAndRaisesNoAlarm() {
        waitFrames(90);
        Point glimpsed = Point.of(ada().body.x() + 5, ada().body.y());
        game.keep.thief.setPosition(glimpsed.x(), glimpsed.y());
        waitFrames(15);
        vanish();
        waitFrames(150);
        assertThat(ada().body.distanceTo(glimpsed.x(), glimpsed.y())).isLessThan(0.6);
        assertThat(game.keep.guards).map(NightWatchTest::duty).containsExactly("investigate", "patrol", "patrol");
        assertThat(adasDuties(5)).endsWith("patrol").doesNotContain("chase");
    }

    @Test
    void aSplashCarriesFurtherThanAFootstep() {
        ada().mind.set(Perception.SIGHT_RANGE, 0);
        game.keep.thief.setPosition(6.5, 9.5);
        hold(Keys.LEFT, 15);
        assertThat(ada().actor.target()).isNull();
        game.keep.thief.setPosition(12.95, 6.5);
        hold(Keys.RIGHT, 15);
        assertThat(duty(ada())).isEqualTo("investigate");
    }

    @Test
    void wordSpreadsAndTwoGiveChase() {
        beSeen();
        Point seen = Point.of(game.keep.thief.x(), game.keep.thief.y());
        vanish();
        assertThat(game.keep.guards).map(NightWatchTest::duty).containsExactly("chase", "patrol", "patrol");
        waitFrames(70);
        assertThat(game.keep.guards).map(NightWatchTest::duty).containsOnly("chase");
        assertThat(game.keep.guards).map(guard -> guard.actor.lastKnown()).containsOnly(seen);
        assertThat(game.keep.guards).flatMap(guard -> guard.actor.tokens()).hasSize(2);
    }

    @Test
    void takingEveryCoinWins() {
        for (Point coin : List.copyOf(game.keep.coins)) {
            game.keep.thief.setPosition(coin.x(), coin.y());
            waitFrames(1);
        }
        assertThat(game.keep.coins).isEmpty();
        assertThat(game.keep.caught).isFalse();
    }

    @Test
    void aGameSavedInMidChaseGoesOnTheSame() {
        beSeen();
        vanish();
        hold(Keys.F5, 1);
        assertThat(duty(ada())).isEqualTo("chase");
        List<String> straightOn = watch();
        hold(Keys.F9, 1);
        assertThat(watch()).isEqualTo(straightOn);
    }

    private List<String> watch() {
        List<String> seen = new ArrayList<>();
        for (int second = 0; second < 15; second++) {
            waitFrames(60);
            game.keep.guards.forEach(
                    guard -> seen.add(guard.body.x() + " " + guard.body.y() + " " + guard.mind.explain()));
        }
        return seen;
    }

    @Test
    void aSaveOfVersion1Opens() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("/version-1.save")) {
            Files.copy(sample, folder.resolve("game.save"));
        }
        Keep saved = SaveGame.read(folder.resolve("game.save"));
        assertThat(saved.coins).hasSize(5).contains(Point.of(14.5, 6.5)).doesNotContain(Point.of(16.5, 15.5));
        assertThat(saved.thief.x()).isEqualTo(14.866667061355754);
        assertThat(saved.guards).map(guard -> Math.round(guard.body.x())).containsExactly(12L, 8L, 27L);
        assertThat(saved.guards.get(2).actor.facingY()).isBetween(-0.75, -0.65);

        hold(Keys.F9, 1);
        waitFrames(180);
        assertThat(game.notice).isEqualTo("Loaded.");
        assertThat(game.keep.caught).isTrue();
    }

    @Test
    void aSaveOfVersion2Opens() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("/version-2.save")) {
            Files.copy(sample, folder.resolve("game.save"));
        }
        hold(Keys.F9, 1);
        assertThat(game.notice).isEqualTo("Loaded.");
        assertThat(game.keep.guards).map(NightWatchTest::duty).containsExactly("chase", "patrol", "patrol");
        waitFrames(70);
        assertThat(game.keep.guards).map(NightWatchTest::duty).containsOnly("chase");
    }

    @Test
    void aDamagedSaveLeavesTheGameAlone() throws IOException {
        hold(Keys.F9, 1);
        assertThat(game.notice).contains("Nothing is saved");
        hold(Keys.F5, 1);
        byte[] save = Files.readAllBytes(folder.resolve("game.save"));
        save[save.length / 2] ^= 1;
        Files.write(folder.resolve("game.save"), save);
        Keep before = game.keep;
        hold(Keys.F9, 1);
        assertThat(game.notice).startsWith("Could not load");
        assertThat(game.keep).isSameAs(before);
    }

    @Test
    void theInspectorServesItsPage() throws IOException {
        try (InputStream page = game.inspector.address().toURL().openStream()) {
            assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8)).contains("<html");
        }
    }
}
