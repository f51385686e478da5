package dev.wits.arcade;

import dev.wits.core.Brain;
import dev.wits.core.Mind;
import dev.wits.core.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game's minds. The world spawns them here and ticks them itself; the arcade then shows, saves and swaps them. A world
 * that spawns or removes minds in play must, when it is loaded, bring back the same cast in the same order.
 */
public final class Cast {
    private static final class Role {
        final String name;

        /** Null for a supporting character, whose brain is fixed. */
        @Nullable
        String brainName;

        Role(String name, @Nullable String brainName) {
            this.name = name;
            this.brainName = brainName;
        }
    }

    private final Settings settings;
    private final Map<Trait, Double> overrides = new LinkedHashMap<>();
    private final List<Mind<?>> minds = new ArrayList<>();
    private final IdentityHashMap<Mind<?>, Role> roles = new IdentityHashMap<>();
    private final Dice seeds;

    /** The brain for leading characters who have yet to appear. */
    private String brainName;

    Cast(Settings settings) {
        this.settings = settings;
        settings.traits().forEach((name, value) -> overrides.put(settings.trait(name), value));
        brainName = settings.brainName();
        // Inverted, so that the minds do not start from the numbers that the world's own dice give.
        seeds = new Dice(~settings.seed());
    }

    /** Spawns a leading character: one with the brain and the traits that the user chose. */
    public <A> Mind<A> lead(String name, A agent) {
        return lead(name, agent, mind -> {});
    }

    /** Spawns a leading character with traits of its own. Those that the user chose win. */
    public <A> Mind<A> lead(String name, A agent, Consumer<Mind<A>> personality) {
        Mind<A> mind = add(new Role(name, brainName), this.<A>brain(brainName), agent);
        personality.accept(mind);
        overrides.forEach(mind::set);
        return mind;
    }

    /** Spawns a supporting character, which keeps this brain and its traits whatever the user chooses. */
    public <A> Mind<A> support(String name, A agent, Brain<? super A> brain) {
        return add(new Role(name, null), brain, agent);
    }

    /** Stops a mind and forgets it. */
    public void remove(Mind<?> mind) {
        mind.stop();
        minds.remove(mind);
        roles.remove(mind);
    }

    /** Returns a live view of the minds, in the order spawned. */
    public List<Mind<?>> minds() {
        return Collections.unmodifiableList(minds);
    }

    /** Returns a character's name. */
    public String name(Mind<?> mind) {
        Role role = roles.get(mind);
        return role == null ? "" : role.name;
    }

    /** Returns the name of a leading character's brain, or "" for any other mind. */
    public String brainName(@Nullable Mind<?> mind) {
        Role role = roles.get(mind);
        return role == null || role.brainName == null ? "" : role.brainName;
    }

    /** Returns the name of the brain that all the leading characters have, or "" if they differ. */
    public String brainName() {
        String shared = null;
        for (Mind<?> mind : minds) {
            String name = brainName(mind);
            if (!name.isEmpty()) {
                if (shared != null && !shared.equals(name)) {
                    return "";
                }
                shared = name;
            }
        }
        return shared == null ? brainName : shared;
    }

    /** Gives every leading character one of the {@link Settings#brains}, between ticks. */
    public void swap(String brain) {
        minds.forEach(mind -> swap(mind, brain));
        brainName = brain;
    }

    /** Gives one leading character one of the {@link Settings#brains}, between ticks. Other minds are left alone. */
    public <A> void swap(Mind<A> mind, String brain) {
        Role role = roles.get(mind);
        if (role != null && role.brainName != null && !role.brainName.equals(brain)) {
            mind.switchTo(this.<A>brain(brain));
            role.brainName = brain;
        }
    }

    void sync(Archive archive) {
        seeds.sync(archive);
        brainName = archive.sync(brainName);
        int count = archive.sync(minds.size());
        if (count != minds.size()) {
            throw new IllegalArgumentException("it holds " + count + " minds where the game has " + minds.size());
        }
        for (Mind<?> mind : minds) {
            swap(mind, archive.sync(brainName(mind)));
            if (archive.isLoading()) {
                mind.loadExactly(archive.syncBytes(new byte[0]));
            } else {
                archive.syncBytes(mind.save());
            }
        }
    }

    private <A> Mind<A> add(Role role, Brain<? super A> brain, A agent) {
        Mind<A> mind = brain.spawn(agent, seeds.nextLong());
        minds.add(mind);
        roles.put(mind, role);
        return mind;
    }

    @SuppressWarnings("unchecked") // Spawning and switching both check the agent's class.
    private <A> Brain<A> brain(String name) {
        return (Brain<A>) settings.brain(name);
    }
}
