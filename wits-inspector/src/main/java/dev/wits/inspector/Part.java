package dev.wits.inspector;

/**
 * One named piece of what the page shows, such as the picture or an agent's memory. A frame carries only the parts that
 * changed, which is what keeps streams and recordings small.
 */
final class Part {
    /** The value that tells the page to forget a part. */
    static final byte[] GONE = {'n', 'u', 'l', 'l'};

    final String name;
    final byte[] json;

    Part(String name, byte[] json) {
        this.name = name;
        this.json = json;
    }

    boolean isGone() {
        return json == GONE;
    }
}
