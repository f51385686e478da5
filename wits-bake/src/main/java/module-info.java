/** Makes navigation meshes from 2D outlines and 3D levels. */
@SuppressWarnings("requires-automatic") // Neither JTS nor recast4j has a descriptor.
module dev.wits.bake {
    requires static org.jspecify;
    requires transitive dev.wits.nav;
    requires org.locationtech.jts;
    requires recast;

    exports dev.wits.bake;
}
