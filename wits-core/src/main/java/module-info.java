/** Brains: state machines, behaviour trees, subsumption networks and plans that nest in each other. */
module dev.wits.core {
    requires static org.jspecify;

    exports dev.wits.core;
    exports dev.wits.core.observe;
    exports dev.wits.core.plan;
    exports dev.wits.core.portable;
}
