/** Readers for map files and brain files. */
@SuppressWarnings("module") // The other libraries are built later, and are optional.
module dev.wits.formats {
    requires static org.jspecify;
    requires transitive dev.wits.core;
    requires transitive dev.wits.motion;
    requires transitive dev.wits.nav;
    requires transitive dev.wits.tactics;
    requires com.github.luben.zstd_jni;
    requires java.desktop;
    requires java.xml;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;

    exports dev.wits.formats;
    exports dev.wits.formats.brain;
    exports dev.wits.formats.brain.kinds to
            dev.wits.editor;
    exports dev.wits.formats.brain.script to
            dev.wits.compile;
    exports dev.wits.formats.check;
    exports dev.wits.formats.map;
    exports dev.wits.formats.mesh;
    exports dev.wits.formats.wording to
            dev.wits.editor,
            dev.wits.spark,
            dev.wits.tune;
}
