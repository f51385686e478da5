/** An editor for brain files in the inspector's page, beside a running game or alone. */
module dev.wits.editor {
    requires static org.jspecify;
    requires transitive dev.wits.formats;
    requires transitive dev.wits.inspector;
    requires tools.jackson.core;

    exports dev.wits.editor;
}
