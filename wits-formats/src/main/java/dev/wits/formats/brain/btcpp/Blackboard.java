package dev.wits.formats.brain.btcpp;

import static dev.wits.formats.internal.Backports.isBlank;

import dev.wits.core.Key;
import dev.wits.formats.brain.build.Scope;
import dev.wits.formats.brain.script.Variable;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One tree's blackboard. Remapping is settled while the brain is built: each key comes down to one key of the mind's
 * memory, under its own name on the top blackboard and under the subtree's path elsewhere.
 */
final class Blackboard {
    /** The keys that a subtree shares with its parent without naming them. */
    enum Sharing {
        NONE,
        /** Version 4 keeps those that start with an underscore private. */
        PUBLIC,
        ALL
    }

    /** The version of the tree that uses it. */
    final int version;

    private final Scope scope;
    private final @Nullable Blackboard parent;
    private final String prefix;
    private final Sharing sharing;
    private final Map<String, Variable> locals = new HashMap<>();
    private final Map<String, String> links = new HashMap<>();
    private final Map<String, Integer> uses;

    /**
     * Makes the top blackboard, which is the mind's memory.
     *
     * @param uses counts the uses of each subtree, by trees of either version
     */
    Blackboard(Scope scope, int version, Map<String, Integer> uses) {
        this(scope, version, uses, null, "", Sharing.NONE);
    }

    private Blackboard(
            Scope scope,
            int version,
            Map<String, Integer> uses,
            @Nullable Blackboard parent,
            String prefix,
            Sharing sharing) {
        this.scope = scope;
        this.version = version;
        this.uses = uses;
        this.parent = parent;
        this.prefix = prefix;
        this.sharing = sharing;
    }

    Blackboard forSubtree(String name, int innerVersion, Sharing shared) {
        int use = uses.merge(name, 1, Integer::sum);
        String path = prefix + name + (use == 1 ? "" : "#" + use) + "/";
        return new Blackboard(scope, innerVersion, new HashMap<>(), this, path, shared);
    }

    void link(String inner, String outer) {
        links.put(inner, outer);
    }

    Variable preset(String key, Object value) {
        Variable entry = local(key);
        entry.startWith(value);
        locals.put(key, entry);
        return entry;
    }

    /** Says that a preset may be removed, after which a shared key means the parent's. Null stands for any key. */
    void mayRemove(@Nullable String key) {
        for (Map.Entry<String, Variable> own : locals.entrySet()) {
            if (parent != null && shares(own.getKey()) && (key == null || key.equals(own.getKey()))) {
                own.getValue().cover(parent.entry(own.getKey()));
            }
        }
    }

    /** Tells whether an entry is stored on this blackboard, and not reached through it. */
    boolean owns(String key) {
        return !isRootKey(key) && above(key) == null;
    }

    Variable entry(String key) {
        String outer = topName(key);
        if (outer != null) {
            return scope.entry(outer);
        }
        String above = above(key);
        return parent != null && above != null ? parent.entry(above) : locals.computeIfAbsent(key, this::local);
    }

    /** Does as {@link #entry} but changes nothing, for a key that is only known in a tick. */
    Variable find(String key) {
        String outer = topName(key);
        if (outer != null) {
            return scope.find(outer);
        }
        String above = above(key);
        Variable known = parent != null && above != null ? parent.find(above) : locals.get(key);
        return known != null ? known : local(key);
    }

    /** Returns a key's name on the top blackboard, or null if it belongs to a subtree. */
    @Nullable
    String topName(String key) {
        if (isRootKey(key)) {
            return key.substring(1);
        }
        String above = above(key);
        return parent == null ? key : above == null ? null : parent.topName(above);
    }

    /** Tells how many values an entry here counts for against the limit, since its name holds the subtree's path. */
    int entryCost() {
        return 1 + prefix.length() / 64;
    }

    private boolean isRootKey(String key) {
        return version == 4 && key.startsWith("@") && !isBlank(key.substring(1));
    }

    private @Nullable String above(String key) {
        if (locals.containsKey(key)) {
            return null;
        }
        return links.containsKey(key) ? links.get(key) : shares(key) ? key : null;
    }

    private boolean shares(String key) {
        return sharing == Sharing.ALL || (sharing == Sharing.PUBLIC && !key.startsWith("_"));
    }

    private Variable local(String key) {
        return new Variable(Key.of(prefix + key, Object.class), null, false);
    }
}
