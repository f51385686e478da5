package dev.wits.examples.nightwatch;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.math.Vector2;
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

    /** Puts the thief in front of Ada as she sets off along the top of the yard. */
    private void beSeen() {
        waitFrames(90);
        game.keep.thief.setPosition(ada().body.x() + 4, ada().body.y());
        waitFrames(20);
    }

    @Test
    void yIsUpAndWallsStopTheThief() {
        assertThat(game.keep.thief.y()).isEqualTo(2.5);
        hold(Keys.UP, 60);
        assertThat(game.keep.thief.y()).isBetween(3.6, 3.71);
    }

    @Test
    void guardsWalkTheirRoundsAndKeepOutOfWallsAndWater() {
        game.keep.guards.forEach(guard -> guard.mind.set(Guard.SIGHT, 0));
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
        assertThat(ada().mind.explain()).contains("sees thief");
        waitFrames(120);
        assertThat(game.keep.caught).isTrue();
        hold(Keys.R, 1);
        assertThat(game.keep.caught).isFalse();
    }

    @Test
    void aGuardWhoLosesTheThiefSearchesAndThenGoesBack() {
        beSeen();
        game.keep.thief.setPosition(1.5, 1.5);
        waitFrames(120);
        assertThat(ada().duty).isEqualTo(Guard.Duty.SEARCH);
        waitFrames(180);
        assertThat(ada().duty).isEqualTo(Guard.Duty.PATROL);
    }

    @Test
    void takingEveryCoinWins() {
        for (Vector2 coin : List.copyOf(game.keep.coins)) {
            game.keep.thief.setPosition(coin.x, coin.y);
            waitFrames(1);
        }
        assertThat(game.keep.coins).isEmpty();
        assertThat(game.keep.caught).isFalse();
    }

    @Test
    void aGameSavedInMidChaseGoesOnTheSame() {
        beSeen();
        game.keep.thief.setPosition(1.5, 1.5);
        hold(Keys.F5, 1);
        assertThat(ada().duty).isEqualTo(Guard.Duty.CHASE);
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
