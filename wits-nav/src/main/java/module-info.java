/** Grids, distance fields and routes. */
@SuppressWarnings("module") // Motion and tactics are built after this module.
module dev.wits.nav {
    requires static org.jspecify;

    exports dev.wits.nav;
    exports dev.wits.nav.hex;
    exports dev.wits.nav.mesh;
    exports dev.wits.nav.internal.portable to
            dev.wits.motion,
            dev.wits.tactics;
}
