/** Grids, distance fields and routes. */
module dev.wits.nav {
    requires static org.jspecify;

    exports dev.wits.nav;
    exports dev.wits.nav.hex;
    exports dev.wits.nav.mesh;
}
