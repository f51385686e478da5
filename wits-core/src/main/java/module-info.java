/** Brains: state machines, behaviour trees, subsumption networks and plans that nest in each other. */
@SuppressWarnings("module") // The other libraries are built later, and are optional.
module dev.wits.core {
    requires static org.jspecify;

    exports dev.wits.core;
    exports dev.wits.core.observe;
    exports dev.wits.core.plan;
    exports dev.wits.core.portable to
            dev.wits.motion,
            dev.wits.tactics,
            dev.wits.formats,
            dev.wits.inspector,
            dev.wits.tune;

    opens dev.wits.core to
            dev.wits.compile;
}
