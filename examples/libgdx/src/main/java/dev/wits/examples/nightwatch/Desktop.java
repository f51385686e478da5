package dev.wits.examples.nightwatch;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.nio.file.Path;

/** Opens the game in a window. */
public final class Desktop {
    private Desktop() {}

    /** Plays until the window is closed. The save goes in the working folder. */
    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
        window.setTitle("Night Watch");
        window.setWindowedMode(1024, 672);
        window.setForegroundFPS(60);
        window.disableAudio(true);
        new Lwjgl3Application(new NightWatch(Path.of("night-watch.save")), window);
    }
}
