package dev.wits.bench.guard;

/** The guard's tree as one switch, with no library: the floor that any general solution is measured against. */
public final class HandWrittenSquad extends Squad {
    private static final int NONE = -1;
    private static final int RECOVER = 0;
    private static final int FIGHT = 1;
    private static final int CLOSE = 2;
    private static final int LISTEN = 3;
    private static final int IDLE = 4;
    private static final int WAIT_FRAMES = 16;

    private static final class Progress {
        int branch = NONE;

        /** How far the branch has got; while listening, one more than the frames waited. */
        int step;

        int dice = 1;
    }

    private final Progress[] progress;

    /** Spawns this many guards. */
    public HandWrittenSquad(int size) {
        super(size);
        progress = new Progress[size];
        for (int i = 0; i < size; i++) {
            guards[i] = new Guard(i);
            progress[i] = new Progress();
        }
    }

    @Override
    public void frame() {
        for (int i = 0; i < progress.length; i++) {
            guards[i].sense();
            tick(guards[i], progress[i]);
        }
    }

    private static void tick(Guard guard, Progress at) {
        int branch = guard.isHurt()
                ? RECOVER
                : guard.isInReach() ? FIGHT : guard.isInSight() ? CLOSE : guard.noise ? LISTEN : IDLE;
        if (branch != at.branch) {
            if (at.branch != NONE && !(at.branch == LISTEN && at.step > 0)) {
                guard.abort();
            }
            at.branch = branch;
            begin(guard, at);
        }
        boolean done = switch (branch) {
            case RECOVER -> recover(guard);
            case FIGHT -> at.step == 0 ? attack(guard) : guard.reload();
            case CLOSE -> close(guard);
            case LISTEN -> listen(guard, at);
            default -> guard.work(11, 12);
        };
        if (done) {
            at.branch = NONE;
        }
    }

    private static void begin(Guard guard, Progress at) {
        at.step = 0;
        switch (at.branch) {
            case RECOVER -> guard.mix(1);
            case FIGHT -> at.step = guard.hasAmmo() ? 0 : 1;
            case CLOSE -> guard.checkAmmo();
            case IDLE -> {
                at.dice = at.dice * 1664525 + 1013904223;
                at.step = (at.dice >>> 8) % 3;
            }
            default -> {}
        }
    }

    private static boolean recover(Guard guard) {
        boolean done = guard.work(2, 12);
        if (done) {
            guard.heal();
        }
        return done;
    }

    private static boolean attack(Guard guard) {
        boolean done = guard.work(4, 3);
        for (int shot = 0; done && shot < 3; shot++) {
            guard.shoot();
        }
        return done;
    }

    private static boolean close(Guard guard) {
        guard.approach();
        return false;
    }

    private static boolean listen(Guard guard, Progress at) {
        if (at.step == 0) {
            at.step = guard.work(9, 10) ? 1 : 0;
            return false;
        }
        boolean done = at.step++ == WAIT_FRAMES;
        if (done) {
            guard.calmDown();
        }
        return done;
    }
}
