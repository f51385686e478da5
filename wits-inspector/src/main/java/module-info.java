/** Recordings, and a browser page that shows minds as they run. */
@SuppressWarnings("module") // The editor is built later, and is optional.
module dev.wits.inspector {
    requires static org.jspecify;
    requires static dev.wits.motion;
    requires static dev.wits.tactics;
    requires jdk.httpserver;
    requires transitive dev.wits.core;

    exports dev.wits.inspector;
    exports dev.wits.inspector.extension to
            dev.wits.editor;
}
