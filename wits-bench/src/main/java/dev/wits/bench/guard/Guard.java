package dev.wits.bench.guard;

/** The agent. Everything it does is mixed into a hash, so two brains agree only if they do the same in every tick. */
public final class Guard {
    /** The length of a frame in seconds. */
    public static final float FRAME = 1f / 64;

    int health = 100;
    int ammo = 6;
    int distance = 127;
    boolean noise;
    int timer;
    private int seed;
    private int framesToNextSense = 1;
    private int hash;
    private int aborts;

    /** Makes the guard with this number, from 0. */
    public Guard(int number) {
        seed = (number + 1) * 0x9E3779B9;
    }

    /** Now and then, draws a new situation. */
    public void sense() {
        if (--framesToNextSense > 0) {
            return;
        }
        int bits = seed;
        bits ^= bits << 13;
        bits ^= bits >>> 17;
        bits ^= bits << 5;
        seed = bits;
        framesToNextSense = 8 + (bits & 63);
        distance = (bits >>> 6) & 127;
        noise = ((bits >>> 13) & 3) == 0;
        if (distance < 40) {
            health -= (bits >>> 15) & 63;
        }
    }

    /** Returns a summary of all that the guard has done. */
    public int checksum() {
        return hash + aborts;
    }

    void mix(int deed) {
        hash = hash * 31 + deed;
    }

    /** One tick of an action that takes several; returns whether it is done. */
    boolean work(int deed, int ticks) {
        mix(deed);
        if (++timer < ticks) {
            return false;
        }
        timer = 0;
        return true;
    }

    void abort() {
        timer = 0;
        aborts++;
    }

    void enterState(int state) {
        timer = 0;
        mix(10 + state);
    }

    boolean isHurt() {
        return health < 25;
    }

    boolean isInReach() {
        return distance < 10;
    }

    boolean isInSight() {
        return distance < 40;
    }

    boolean hearsNoise() {
        return noise;
    }

    boolean hasAmmo() {
        return ammo > 0;
    }

    void heal() {
        health = 100;
        mix(3);
    }

    void shoot() {
        ammo--;
        mix(5);
    }

    boolean reload() {
        boolean done = work(6, 8);
        if (done) {
            ammo = 6;
        }
        return done;
    }

    boolean checkAmmo() {
        mix(7);
        return ammo == 6;
    }

    void approach() {
        distance--;
        mix(8);
    }

    void calmDown() {
        noise = false;
        mix(10);
    }

    /** One tick's work in a state of the machine. */
    void patrol() {
        mix(1);
    }

    void search() {
        timer++;
        mix(2);
    }

    void chase() {
        distance--;
        mix(3);
    }

    void attack() {
        mix(4);
    }

    void flee() {
        timer++;
        mix(5);
    }
}
