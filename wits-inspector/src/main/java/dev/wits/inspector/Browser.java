package dev.wits.inspector;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Opens an address with the system's own opener. AWT's would fight a game's window toolkit, and fails when headless. */
final class Browser {
    private Browser() {}

    static boolean open(URI address) {
        List<String> command = new ArrayList<>(opener(System.getProperty("os.name", ""), System.getenv()));
        if (command.isEmpty()) {
            return false;
        }
        command.add(address.toString());
        try {
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            // An opener that finds no browser fails at once; one that finds it may run as long as the browser does.
            return !process.waitFor(300, TimeUnit.MILLISECONDS) || process.exitValue() == 0;
        } catch (IOException noOpener) {
            return false;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    /** The command that opens an address, or nothing on a machine with no display. */
    static List<String> opener(String system, Map<String, String> environment) {
        if (system.startsWith("Windows")) {
            return List.of("rundll32", "url.dll,FileProtocolHandler");
        }
        if (system.startsWith("Mac")) {
            return List.of("open");
        }
        String display = environment.getOrDefault("DISPLAY", "") + environment.getOrDefault("WAYLAND_DISPLAY", "");
        return display.isEmpty() ? List.of() : List.of("xdg-open");
    }
}
