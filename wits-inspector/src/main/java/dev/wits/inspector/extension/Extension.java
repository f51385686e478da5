package dev.wits.inspector.extension;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * Adds code to the served page, and routes for that code to call. An exported page never holds it. Its modules import
 * the page's own as {@code "wits/PATH"}, and take their place in the page through {@code wits/views.js}.
 */
public interface Extension {
    /**
     * What goes into the page. Each path starts with the extension's name and a slash.
     *
     * @param entry the module that runs before the page's own
     * @param standsAlone whether the entry makes the whole page, with no game to show
     * @param scripts libraries that define a global
     * @param libraries modules, by the name under which they are imported
     */
    record Assets(
            String entry,
            boolean standsAlone,
            List<String> styles,
            List<String> scripts,
            Map<String, String> libraries,
            List<String> licences) {}

    /** An HTTP status, and a body in JSON. */
    record Reply(int status, String json) {}

    /** Returns the word that starts the paths of its assets and routes. */
    String name();

    /** Lists what goes into the page. It is called on the server's threads. */
    Assets assets();

    /** Returns the text of one of its assets. It is called on the server's threads. */
    String read(String path) throws IOException;

    /** Returns the most bytes that a request may hold. */
    int largestRequest();

    /** Answers {@code POST /NAME/ROUTE} on one of the server's threads, once the origin and token have been checked. */
    Reply answer(String route, byte[] body) throws InterruptedException;

    /** Runs on the game's thread between ticks, also while it is paused. What it throws shows as a banner. */
    void betweenTicks();
}
