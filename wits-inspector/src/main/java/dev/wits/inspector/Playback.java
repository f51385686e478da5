package dev.wits.inspector;

/** Pause, single steps and speed: how many steps the game takes for each frame of its own loop. */
final class Playback {
    private static final double SLOWEST = 0.01;
    private static final double FASTEST = 8;

    private boolean paused;
    private String cause = "";
    private double speed = 1;
    private double credit;
    private int steps;

    /** The cause is shown to the viewer, and is empty when the viewer asked. */
    void pause(String cause) {
        paused = true;
        steps = 0;
        this.cause = cause;
    }

    void resume() {
        paused = false;
        cause = "";
    }

    void step() {
        steps = paused ? steps + 1 : 1;
        paused = true;
        cause = "";
    }

    void setSpeed(double speed) {
        this.speed = Math.max(SLOWEST, Math.min(FASTEST, speed));
        credit = 0;
    }

    void reset() {
        resume();
        setSpeed(1);
    }

    boolean isUsual() {
        return !paused && speed == 1;
    }

    boolean isPaused() {
        return paused;
    }

    boolean mayIdle() {
        return paused || speed < 1;
    }

    int stepsDue() {
        if (paused) {
            int due = Math.min(steps, 1);
            steps -= due;
            return due;
        }
        credit += speed;
        // Ten tenths must make a whole step.
        int due = (int) (credit + 1e-9);
        credit -= due;
        return due;
    }

    void write(JsonWriter json) {
        json.name("paused")
                .value(paused)
                .name("cause")
                .value(cause)
                .name("speed")
                .value(speed);
    }
}
