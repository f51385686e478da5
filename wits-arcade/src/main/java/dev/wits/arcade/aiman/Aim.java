package dev.wits.arcade.aiman;

/**
 * All that a ghost's brain decides: a cell, and why. Distance fields do the moving.
 *
 * @param cell where to go, or what to get away from when evading
 */
public record Aim(Purpose purpose, int cell) {
    /** Why a ghost aims at a cell. */
    public enum Purpose {
        LEAVE_HOME("leave home"),
        TO_PLAYER("chase"),
        AHEAD("cut off"),
        BEHIND("sneak up"),
        WANDER("wander"),
        EVADE("evade"),
        GO_HOME("go home");

        final String label;

        Purpose(String label) {
            this.label = label;
        }
    }

    @Override
    public String toString() {
        return purpose.label;
    }
}
