package dev.wits.examples.nightwatch;

import com.badlogic.gdx.Application.ApplicationType;
import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.math.Vector2;
import dev.wits.inspector.Inspector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The libGDX application: keys, saving, and the loop. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() before anything else.
final class NightWatch extends ApplicationAdapter {
    /** After a stall, a longer step could carry a body through a wall. */
    private static final float LONGEST_STEP = 1 / 30f;

    private final Path saveFile;
    private final Vector2 stick = new Vector2();
    private @Nullable KeepView view;

    Keep keep;
    Inspector inspector;
    String notice;

    NightWatch(Path saveFile) {
        this.saveFile = saveFile;
    }

    @Override
    public void create() {
        keep = new Keep();
        inspector = Inspector.attach(DebugScene.of(keep));
        notice = "Press I to see the guards think.";
        if (Gdx.app.getType() != ApplicationType.HeadlessDesktop) {
            view = new KeepView(keep.space.grid());
        }
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.F5)) {
            save();
        } else if (Gdx.input.isKeyJustPressed(Keys.F9)) {
            load();
        } else if (Gdx.input.isKeyJustPressed(Keys.R)) {
            play(new Keep());
        } else if (Gdx.input.isKeyJustPressed(Keys.I) && !inspector.openBrowser()) {
            notice = "Open the link in the console.";
        }
        stick.set(held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A), held(Keys.UP, Keys.W) - held(Keys.DOWN, Keys.S));
        float seconds = Math.min(Gdx.graphics.getDeltaTime(), LONGEST_STEP);
        inspector.tick(() -> keep.update(stick.x, stick.y, seconds));
        if (view != null) {
            view.draw(keep, notice);
        }
    }

    private static int held(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
    }

    private void save() {
        try {
            SaveGame.write(keep, saveFile);
            notice = "Saved.";
        } catch (IOException failure) {
            notice = "Could not save: " + failure.getMessage();
        }
    }

    private void load() {
        try {
            play(SaveGame.read(saveFile));
            notice = "Loaded.";
        } catch (IOException | IllegalArgumentException failure) {
            notice = Files.exists(saveFile) ? "Could not load: " + failure.getMessage() : "Nothing is saved yet.";
        }
    }

    private void play(Keep next) {
        keep = next;
        inspector.show(DebugScene.of(keep));
    }

    @Override
    public void resize(int width, int height) {
        if (view != null) {
            view.resize(width, height);
        }
    }

    @Override
    public void dispose() {
        inspector.close();
        if (view != null) {
            view.dispose();
        }
    }
}
