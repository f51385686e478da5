/** Sweeps and searches for trait values, over any game. */
module dev.wits.tune {
    requires static org.jspecify;
    requires transitive dev.wits.formats;
    requires commons.math3;
    requires org.apache.commons.statistics.distribution;
    requires tools.jackson.core;

    exports dev.wits.tune;
}
